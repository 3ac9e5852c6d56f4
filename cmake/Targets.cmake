function(grundy_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_23)
  # There are no modules, and scanning for them would preprocess each file twice.
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${GRUNDY_WERROR}>:-Werror>)
endfunction()

# Saves about a second for each source file. More headers may follow the target.
function(grundy_precompile target)
  if(GRUNDY_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <atomic> <chrono> <cmath> <deque>
      <filesystem> <functional> <future> <map> <memory> <numeric> <optional> <ranges> <set> <span>
      <sstream> <stop_token> <string> <vector> <fmt/format.h> ${ARGN})
  endif()
endfunction()

# One static library from every source file in a top-level folder.
function(grundy_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(grundy_${folder} STATIC ${sources})
  add_library(Grundy::${folder} ALIAS grundy_${folder})
  set_target_properties(grundy_${folder} PROPERTIES EXPORT_NAME ${folder})
  grundy_defaults(grundy_${folder})
  grundy_precompile(grundy_${folder})
  target_include_directories(grundy_${folder} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/grundy>)
  target_include_directories(grundy_${folder} SYSTEM PRIVATE ${GRUNDY_HEADER_ONLY_DIRS})
  # Highway's debug checks would need its shared library, which takes milliseconds to load.
  target_compile_definitions(grundy_${folder} PRIVATE
    HWY_IS_DEBUG_BUILD=0 "HWY_DISABLED_TARGETS=${GRUNDY_UNUSED_VECTOR_TARGETS}")
  # Highway marks its NEON code "+crypto", and GCC inlines it only into code with the same mark,
  # such as std::array's constructor. Nothing here uses those instructions.
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL aarch64)
    target_compile_options(grundy_${folder} PRIVATE -march=armv8-a+crypto)
  endif()
endfunction()

# Defines `std::string_view namespace::function()`, which returns a file's text, so that an
# installed program needs no data files.
function(grundy_embed target file namespace function)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${file})
  file(READ ${PROJECT_SOURCE_DIR}/${file} text)
  set(source ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  target_sources(${target} PRIVATE ${source})
endfunction()

# Keeps the commit in a generated source file, which is rewritten only when the commit changes.
function(grundy_stamp_version target)
  set(source ${PROJECT_BINARY_DIR}/embedded/version.cpp)
  add_custom_target(grundy_version BYPRODUCTS ${source} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -DOUTPUT=${source}
      -DVERSION=${PROJECT_VERSION} -DBUILD_TYPE=$<CONFIG> -P ${PROJECT_SOURCE_DIR}/cmake/StampVersion.cmake)
  add_dependencies(${target} grundy_version)
  target_sources(${target} PRIVATE ${source})
endfunction()
