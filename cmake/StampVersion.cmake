if(EXISTS ${SOURCE_DIR}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=*
    WORKING_DIRECTORY ${SOURCE_DIR} OUTPUT_VARIABLE COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT COMMIT)
  set(COMMIT unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "solvers/core/version.hpp"

std::string_view grundy::version() { return "@VERSION@"; }
std::string_view grundy::commit() { return "@COMMIT@"; }
std::string_view grundy::build_type() { return "@BUILD_TYPE@"; }
]])
