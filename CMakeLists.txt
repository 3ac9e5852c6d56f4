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
target_include_directories(grundy_solvers SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR})
# Highway's debug checks would need its shared library, which takes milliseconds to load.
target_compile_definitions(grundy_solvers PRIVATE HWY_IS_DEBUG_BUILD=0 HWY_DISABLED_TARGETS=HWY_SSSE3)

add_executable(tmpsolve /tmp/w/solve.cpp)
target_link_libraries(tmpsolve grundy_solvers)
