#pragma once

#include <vector>

#include "verify/judge/problems/problem.hpp"

namespace grundy::test {

inline std::vector<judge::Test> fixed_tests(const judge::Problem& problem) {
  std::vector<judge::Test> tests;
  const std::size_t count = problem.fixed_count();
  while (tests.size() < count) tests.push_back(problem.fixed_test(tests.size()));
  return tests;
}

}  // namespace grundy::test
