option(GRUNDY_FUZZ "Build only the libFuzzer targets, which need Clang" OFF)

# Without libFuzzer they are still compiled, so that they cannot rot.
function(grundy_fuzz_target name source library)
  if(GRUNDY_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  grundy_defaults(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE ${library})
endfunction()

function(grundy_fuzzer name game format)
  grundy_fuzz_target(${name} fuzz/reader_fuzzer.cpp grundy_solvers)
  target_compile_definitions(fuzz_${name} PRIVATE FUZZED_GAME=${game} FUZZED_FORMAT="${format}")
endfunction()

grundy_fuzz_target(proof fuzz/proof_fuzzer.cpp grundy_verify)
grundy_fuzzer(minesweeper Minesweeper "")
if(GRUNDY_FUZZ)
  grundy_fuzzer(escape Escape "")
  grundy_fuzzer(takeaway Takeaway "")
  grundy_fuzzer(graph6 Takeaway graph6)
  grundy_fuzzer(edgelist Takeaway .edgelist)
  grundy_fuzzer(dimacs Takeaway dimacs)
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# One program for each folder of tests.
foreach(folder solvers generators verify planted bench cli)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(test_${folder} ${sources})
  grundy_defaults(test_${folder})
  grundy_precompile(test_${folder} <gmock/gmock.h>)
  target_link_libraries(test_${folder} PRIVATE grundy_bench GTest::gtest_main GTest::gmock rapidcheck)
  target_compile_definitions(test_${folder} PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
  # Optimising the tests' own code costs more time than it saves.
  target_compile_options(test_${folder} PRIVATE -O1)
  add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900 ENVIRONMENT "RC_PARAMS=seed=1")
endforeach()

# The example game, built as a user would build it.
add_executable(kayles ${PROJECT_SOURCE_DIR}/examples/custom_game/main.cpp)
grundy_defaults(kayles)
target_link_libraries(kayles PRIVATE Grundy::grundy)
set_target_properties(kayles PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(test_cli PRIVATE COMPILER="${CMAKE_CXX_COMPILER}")

add_dependencies(test_cli grundy kayles)
if(GRUNDY_MPI)
  add_dependencies(test_cli grundy-mpi)
  target_compile_definitions(test_cli PRIVATE HAS_MPI)
endif()

add_executable(planted_slowdown support/planted_slowdown.cpp)
grundy_defaults(planted_slowdown)
target_link_libraries(planted_slowdown PRIVATE grundy_bench)

add_executable(time_calls support/time_calls.cpp)
grundy_defaults(time_calls)
target_link_libraries(time_calls PRIVATE grundy_bench)

# ThreadSanitizer cannot follow oneTBB, so the table is tested alone, on plain threads.
if(NOT CMAKE_CXX_FLAGS MATCHES fsanitize)
  add_executable(test_table_races support/table_races.cpp
    ${PROJECT_SOURCE_DIR}/solvers/engines/table.cpp ${PROJECT_SOURCE_DIR}/solvers/engines/team.cpp
    ${PROJECT_SOURCE_DIR}/solvers/engines/growing_table.cpp)
  grundy_defaults(test_table_races)
  target_compile_options(test_table_races PRIVATE -fsanitize=thread -O1 -g)
  target_link_options(test_table_races PRIVATE -fsanitize=thread)
  target_link_libraries(test_table_races PRIVATE grundy_solvers GTest::gtest_main)
  add_test(NAME table_races
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/support/under-tsan $<TARGET_FILE:test_table_races>)
  set_tests_properties(table_races PROPERTIES SKIP_RETURN_CODE 77)

  add_test(NAME work_counts COMMAND ${PROJECT_SOURCE_DIR}/scripts/work-counts check $<TARGET_FILE:grundy>)
endif()
