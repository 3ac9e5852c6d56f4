function(grundy_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${GRUNDY_WERROR}>:-Werror>)
endfunction()

# One static library from every source file in a top-level folder.
function(grundy_library folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  add_library(grundy_${folder} STATIC ${sources})
  add_library(Grundy::${folder} ALIAS grundy_${folder})
  set_target_properties(grundy_${folder} PROPERTIES EXPORT_NAME ${folder})
  grundy_defaults(grundy_${folder})
  target_include_directories(grundy_${folder} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/grundy>)
endfunction()
