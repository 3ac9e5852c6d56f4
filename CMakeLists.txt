cmake_minimum_required(VERSION 4.4)
project(Grundy VERSION 0.2.0 LANGUAGES CXX
  DESCRIPTION "Exact solvers and a verification harness for impartial games")

option(GRUNDY_TESTS "Build the tests" OFF)
option(GRUNDY_PROGRAMS "Build the grundy program" ${PROJECT_IS_TOP_LEVEL})
option(GRUNDY_WERROR "Treat warnings as errors" OFF)
option(GRUNDY_PRECOMPILE "Precompile common headers, which would hide a missing include" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

grundy_library(solvers)
target_link_libraries(grundy_solvers PUBLIC fmt::fmt Threads::Threads PRIVATE TBB::tbb)
# It passes vectors only to functions that are inlined, so how a call would pass them is no matter.
set_source_files_properties(solvers/cram/expander.cpp PROPERTIES COMPILE_OPTIONS -Wno-psabi)
# Its inner loop is a few instructions, and is a fifth slower if it straddles a cache line.
set_source_files_properties(solvers/takeaway/retrograde.cpp PROPERTIES COMPILE_OPTIONS -falign-loops=32)
grundy_stamp_version(grundy_solvers)

grundy_library(generators)
target_link_libraries(grundy_generators PUBLIC grundy_solvers)
grundy_embed(grundy_generators generators/minesweeper/witnesses.in grundy::minesweeper witness_text)

grundy_library(verify)
target_link_libraries(grundy_verify PUBLIC grundy_generators)
grundy_embed(grundy_verify verify/judge/process/protocol.hpp grundy::judge protocol_source)
include(cmake/ProblemPackage.cmake)

grundy_library(bench)
target_link_libraries(grundy_bench PUBLIC grundy_verify PRIVATE benchmark::benchmark)
grundy_embed(grundy_bench bench/report/style.css grundy::report style_sheet)
foreach(name hard_boards frontier climbed_minesweeper climbed_escape climbed_takeaway climbed_cram
    climbed_node_kayles)
  grundy_embed(grundy_bench bench/inputs/${name}.in grundy::bench ${name}_text)
endforeach()

add_subdirectory(cli)
if(GRUNDY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Install.cmake)
endif()
