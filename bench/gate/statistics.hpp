#pragma once

#include <vector>

// Times on a shared machine have long tails, so nothing here assumes a distribution.
namespace grundy::bench {

/// Requires at least one sample.
double median(std::vector<double> samples);

/// New time over old time.
struct Interval {
  double low;
  double middle;
  double high;
};

/// Bounds for the median of paired ratios, from the sign test. The median is below `low` with
/// probability at most `low_risk`, and above `high` with at most `high_risk`. With too few ratios
/// for a risk, the bound is 0 or infinite.
Interval paired_interval(std::vector<double> ratios, double low_risk, double high_risk);

/// For times that were not paired: the least and the greatest ratio of any two. With five times on
/// each side, chance alone passes either bound once in 252.
Interval unpaired_interval(const std::vector<double>& old_times,
                           const std::vector<double>& new_times);

}  // namespace grundy::bench
