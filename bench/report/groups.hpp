#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "bench/results.hpp"

namespace grundy::report {

using Group = std::vector<const bench::Measurement*>;
using Names = std::vector<std::string>;

inline void add_once(Names& names, const std::string& name) {
  if (!std::ranges::contains(names, name)) names.push_back(name);
}

inline Group all_of(const bench::Results& results) {
  Group all;
  for (const bench::Measurement& each : results.measurements) all.push_back(&each);
  return all;
}

inline Group of_game(Group all, const std::string& game) {
  std::erase_if(all, [&](const bench::Measurement* each) { return each->id.game != game; });
  return all;
}

/// Groups in order of first appearance. An empty key leaves a measurement out.
template <class Key>
std::vector<std::pair<std::string, Group>> grouped_by(const Group& all, Key key) {
  std::vector<std::pair<std::string, Group>> groups;
  for (const bench::Measurement* each : all) {
    const std::string name = key(*each);
    if (name.empty()) continue;
    auto found = std::ranges::find(groups, name, &std::pair<std::string, Group>::first);
    if (found == groups.end()) found = groups.insert(found, {name, {}});
    found->second.push_back(each);
  }
  return groups;
}

inline std::vector<std::pair<std::string, Group>> by_workload(const Group& all) {
  return grouped_by(all, [](const bench::Measurement& each) { return each.id.workload; });
}

}  // namespace grundy::report
