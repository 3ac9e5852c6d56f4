#include "solvers/system/cgroup.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

namespace grundy {
namespace {

using Path = std::filesystem::path;

/// The folders of the groups that hold this process for a controller, the outermost first.
std::vector<Path> groups_for(const Path& root, const std::string& controller) {
  Path mount = root / "sys/fs/cgroup";
  std::string own;
  std::ifstream list(root / "proc/self/cgroup");
  // A line reads "4:cpu,cpuacct:/a/b" in v1, and "0::/a/b" in v2. A machine may have both.
  for (std::string id, controllers, path; std::getline(list, id, ':') &&
                                          std::getline(list, controllers, ':') &&
                                          std::getline(list, path);) {
    if (controllers.empty()) own = path;
    if (!(',' + controllers + ',').contains(',' + controller + ',')) continue;
    own = path;
    mount /= controller;
    break;
  }
  // In a container the mount may show an inner group, while the path still starts at the host's.
  std::error_code unreadable;
  while (!own.empty() && !std::filesystem::is_directory(mount.string() + own, unreadable)) {
    own.erase(0, own.find('/', 1));
  }
  std::vector<Path> groups{mount};
  for (const Path& name : Path(own).relative_path()) groups.push_back(groups.back() / name);
  return groups;
}

/// "max" and -1 mean no limit, and so does a missing file.
std::optional<std::size_t> next_limit(std::istream& file) {
  std::int64_t value = 0;
  if (!(file >> value) || value <= 0) return std::nullopt;
  return static_cast<std::size_t>(value);
}

std::optional<std::size_t> limit_in(const Path& path) {
  std::ifstream file(path);
  return next_limit(file);
}

void tighten(std::optional<std::size_t>& least, std::optional<std::size_t> limit) {
  if (limit) least = std::min(least.value_or(*limit), *limit);
}

std::optional<std::size_t> processors_in(const Path& group) {
  std::ifstream both(group / "cpu.max");
  const auto quota = both.is_open() ? next_limit(both) : limit_in(group / "cpu.cfs_quota_us");
  if (!quota) return std::nullopt;
  const auto period = both.is_open() ? next_limit(both) : limit_in(group / "cpu.cfs_period_us");
  if (!period) return std::nullopt;
  return (*quota + *period - 1) / *period;
}

}  // namespace

std::optional<std::size_t> cgroup_memory_bytes(const Path& root) {
  std::optional<std::size_t> least;
  for (const Path& group : groups_for(root, "memory")) {
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
      tighten(least, limit_in(group / name));
    }
  }
  return least;
}

std::optional<std::size_t> cgroup_processors(const Path& root) {
  std::optional<std::size_t> least;
  for (const Path& group : groups_for(root, "cpu")) tighten(least, processors_in(group));
  return least;
}

}  // namespace grundy
