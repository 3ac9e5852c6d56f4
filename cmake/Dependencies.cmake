find_package(Threads REQUIRED)
find_package(TBB REQUIRED)
find_package(fmt REQUIRED)
find_package(benchmark REQUIRED)

# Only the headers of these are used, and none of them shows in ours.
find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
find_path(JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
set(GRUNDY_HEADER_ONLY_DIRS ${HIGHWAY_INCLUDE_DIR} ${ROBIN_MAP_INCLUDE_DIR} ${JSON_INCLUDE_DIR})
