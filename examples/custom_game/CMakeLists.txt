cmake_minimum_required(VERSION 4.4)
project(Kayles LANGUAGES CXX)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# With -DGRUNDY_GIT=URL it builds Grundy from source; otherwise it finds an installed copy.
if(GRUNDY_GIT)
  include(FetchContent)
  FetchContent_Declare(Grundy GIT_REPOSITORY ${GRUNDY_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Grundy)
else()
  find_package(Grundy 0.2 REQUIRED)
endif()

add_executable(kayles main.cpp)
target_link_libraries(kayles PRIVATE Grundy::grundy)
