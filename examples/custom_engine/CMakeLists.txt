cmake_minimum_required(VERSION 4.4)
project(CustomEngine LANGUAGES CXX)

# With -DGRUNDY_GIT=URL it builds Grundy from source; otherwise it finds an installed copy.
if(GRUNDY_GIT)
  include(FetchContent)
  FetchContent_Declare(Grundy GIT_REPOSITORY ${GRUNDY_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(Grundy)
else()
  find_package(Grundy 0.1 REQUIRED)
endif()

add_executable(custom_engine main.cpp)
target_link_libraries(custom_engine PRIVATE Grundy::grundy)
