# The libraries' least versions are about those of Debian 12, the oldest system that Grundy is tested on.
function(grundy_require name found least)
  if(found VERSION_LESS least)
    message(FATAL_ERROR "Grundy needs ${name} ${least} or later, but found version '${found}'")
  endif()
endfunction()

# For a library whose header defines PREFIX_MAJOR and PREFIX_MINOR.
function(grundy_require_header name prefix least)
  set(version "")
  foreach(header ${ARGN})
    if(EXISTS ${header})
      file(STRINGS ${header} lines REGEX "^#define ${prefix}_(MAJOR|MINOR) +[0-9]+")
      foreach(line IN LISTS lines)
        string(REGEX MATCH " [0-9]+" number "${line}")
        string(STRIP ${number} number)
        list(APPEND version ${number})
      endforeach()
    endif()
  endforeach()
  list(JOIN version . version)
  grundy_require(${name} "${version}" ${least})
endfunction()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  grundy_require(GCC ${CMAKE_CXX_COMPILER_VERSION} 16)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  grundy_require(Clang ${CMAKE_CXX_COMPILER_VERSION} 22)
endif()

find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
grundy_require(oneTBB "${TBB_VERSION}" 2021.8)
find_package(fmt REQUIRED)
grundy_require(fmt "${fmt_VERSION}" 9)
find_package(benchmark REQUIRED)
grundy_require("Google Benchmark" "${benchmark_VERSION}" 1.7)

# Only the headers of these are used.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
grundy_require_header(Highway HWY 1.0 ${HIGHWAY_INCLUDE_DIR}/hwy/highway.h ${HIGHWAY_INCLUDE_DIR}/hwy/base.h)
find_path(ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
grundy_require_header(nlohmann-json NLOHMANN_JSON_VERSION 3.11
  ${JSON_INCLUDE_DIR}/nlohmann/detail/abi_macros.hpp ${JSON_INCLUDE_DIR}/nlohmann/json.hpp)
set(GRUNDY_HEADER_ONLY_DIRS ${HIGHWAY_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${JSON_INCLUDE_DIR})

# Nothing chooses SSSE3 or the targets past AVX-512, whose bits are below its own. SVE's vectors have
# no fixed size, so they cannot be members or array elements; Arm gets NEON.
set(GRUNDY_UNUSED_VECTOR_TARGETS "(HWY_SSSE3|(HWY_AVX3-1)|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
