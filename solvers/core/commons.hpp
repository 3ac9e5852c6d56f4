#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

#include "solvers/core/meter.hpp"

namespace grundy {

/// What the solvers of one batch keep together, so that each gains from the others' work. Any
/// thread may call it. An item must be safe to use from several.
class Commons {
 public:
  /// The item of a kind, which is made from `arguments` if there is none. A kind has one T.
  template <class T>
  std::shared_ptr<T> get(std::type_index kind, const auto&... arguments) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<void>& item = items_[kind];
    if (!item) item = std::make_shared<T>(arguments...);
    return std::static_pointer_cast<T>(item);
  }

  /// An item that is in use lives until it is let go.
  void clear() {
    const std::scoped_lock lock(mutex_);
    items_.clear();
  }

 private:
  std::mutex mutex_;
  std::map<std::type_index, std::shared_ptr<void>> items_;
};

/// Whether warm tables should go, so that later cases have their whole budget. It asks the system.
inline bool is_memory_short(const Request& request) {
  return resident_bytes() > Meter(request).spare_bytes() / 16;
}

}  // namespace grundy
