#include "solvers/engines/growing_table.hpp"

#include <algorithm>
#include <bit>
#include <new>

#include "solvers/core/tuning.hpp"
#include "solvers/system/memory.hpp"

namespace grundy {

void GrowingTable::grow_if_crowded(Membership& membership, SharedMeter& meter) {
  if (!is_crowded()) return;
  membership.unlock();
  {
    // The first thread here grows the table, once all the others have come here too.
    const std::scoped_lock first(growing_);
    if (is_crowded()) {
      const std::scoped_lock alone(resizing_);
      grow(meter);
    }
  }
  membership.lock();
}

void GrowingTable::grow(SharedMeter& meter) {
  const std::size_t now = std::bit_ceil(table.bytes());
  std::size_t wanted = now * (now < 2 * megabyte ? 8 : now < 32 * megabyte ? 4 : 2);
  wanted = std::min(wanted, meter.request().tuning->most_table_bytes);
  if (wanted > megabyte) wanted = std::min(wanted, table.bytes() + meter.spare_bytes());
  // Past this point the search goes on by replacing entries.
  may_grow_ = wanted >= table.bytes() + table.bytes() / 4;
  try {
    if (may_grow_) table.grow(wanted);
  } catch (const std::bad_alloc&) {
    may_grow_ = false;
  }
}

}  // namespace grundy
