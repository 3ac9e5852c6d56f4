cmake_minimum_required(VERSION 3.22)
project(Grundy VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Exact solvers and a verification harness for impartial contest games")

option(GRUNDY_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(GRUNDY_PROGRAMS "Build the grundy program" ${PROJECT_IS_TOP_LEVEL})
option(GRUNDY_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

grundy_library(solvers)
target_link_libraries(grundy_solvers PUBLIC fmt::fmt Threads::Threads PRIVATE TBB::tbb)

grundy_library(generators)
target_link_libraries(grundy_generators PUBLIC grundy_solvers)
grundy_embed(grundy_generators generators/witnesses.in grundy::minesweeper witness_text)

add_executable(tmpsolve /tmp/w/solve.cpp)
target_link_libraries(tmpsolve grundy_solvers)
add_executable(tmpcensus /tmp/w/census.cpp)
target_link_libraries(tmpcensus grundy_generators)
