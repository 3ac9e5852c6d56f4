#include "cli/commands.hpp"

int main(int argc, char** argv) {
  using namespace grundy::cli;
  const std::vector commands{
      list_command(),   solve_command(),   explain_command(), gen_command(),      verify_command(),
      census_command(), judge_command(),   worst_command(),   validate_command(), export_command(),
      bench_command(),  compare_command(), report_command()};
  return static_cast<int>(run_program("grundy", commands, {argv + 1, argv + argc}, {}));
}
