#pragma once

#include <cstdint>
#include <string>

#include "verify/judge/judgement.hpp"
#include "verify/judge/languages/program.hpp"
#include "verify/judge/problems/problem.hpp"

namespace grundy::judge {

struct Rejection {
  std::uint64_t index;
  Test test;
  Run run;
  Ruling ruling;
};

/// The ruling's cause, and what to do if the program prints values for winners, or the reverse.
std::string cause_with_hint(const Ruling& ruling, const Run& run, const Test& test);

/// Shrinks a failing test, tries whether the failure repeats, and traces a crash to its line. It
/// fills in the judgement's verdict, cause, failure and diagnosis.
void investigate(const Problem& problem, const Program& program, Rejection rejection,
                 double seconds_to_shrink, Judgement& judgement);

}  // namespace grundy::judge
