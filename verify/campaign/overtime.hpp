#pragma once

#include <stop_token>
#include <thread>

namespace grundy {

/// Ends the blocks that are still running when a campaign's time is up. They have a short grace,
/// in which a block of usual engines ends by itself, and so is checked in full.
class Overtime {
 public:
  /// Half way through it no more cases are begun, and at its end every solve is stopped.
  static constexpr double grace_seconds = 1;

  /// The time is up after `seconds`, which may be infinite.
  explicit Overtime(double seconds);

  std::stop_token no_more_cases() const { return no_more_cases_.get_token(); }
  std::stop_token cut_off() const { return cut_off_.get_token(); }

 private:
  std::stop_source no_more_cases_;
  std::stop_source cut_off_;
  std::jthread timer_;
};

}  // namespace grundy
