# The library as WebAssembly. web/build configures this with Emscripten.
cmake_minimum_required(VERSION 3.22)
project(leaper_web CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(root ${CMAKE_CURRENT_SOURCE_DIR}/..)
add_compile_options(-O1 -DNDEBUG -Wall -Wextra -fwasm-exceptions -msimd128 -ffp-contract=off)
include(${root}/cmake/isl-from-source.cmake)

# Links to the system's header-only libraries, since the rest of /usr/include is not for this target.
set(headers ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(library fast_float fmt hwy libfccp nlohmann tsl utf8cpp)
  if(NOT EXISTS /usr/include/${library})
    message(FATAL_ERROR "The playground needs the headers of ${library} in /usr/include")
  endif()
  file(CREATE_LINK /usr/include/${library} ${headers}/${library} SYMBOLIC)
endforeach()
file(STRINGS ${headers}/hwy/highway.h old_highway REGEX "^#define HWY_MAJOR 0")
if(old_highway)
  message(FATAL_ERROR "The playground needs Highway 1.0 or later, and this system's is older")
endif()
include_directories(${root}/include)
include_directories(SYSTEM ${headers} ${headers}/libfccp ${headers}/utf8cpp)

# All of the library but what needs Cairo, the image libraries, yaml-cpp, threads or other programs,
# and what the page has no use for.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/src/*.cpp)
foreach(unused
    core/files/output_file core/files/signals core/index/ core/solver/batch core/solver/shared_start
    core/solver/threads io/formats/codecs/ io/formats/lists/ io/formats/rasters/field_writer
    io/formats/rasters/geojson io/formats/rasters/geotiff io/formats/robots/ io/formats/trace
    io/pictures/ lab/count/many lab/experiments/experiment_plots lab/experiments/gnuplot
    lab/experiments/scenario lab/judge/ lab/process/ lab/verify/)
  list(FILTER sources EXCLUDE REGEX "/src/${unused}")
endforeach()

# Each folder is one unit, as in src/CMakeLists.txt.
foreach(source IN LISTS sources)
  file(STRINGS ${source} stays_apart REGEX "HWY_TARGET_INCLUDE")
  if(NOT stays_apart)
    cmake_path(GET source PARENT_PATH folder)
    string(REGEX REPLACE ".*/src/" "" folder ${folder})
    string(REPLACE / _ group ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endif()
endforeach()

# Only the searches, whose times the page shows, repay the slower -O2.
set(searching ${sources})
set(search_folders "/src/(core|lab)/(count|engines|exact|pieces|rules|search)/")
list(FILTER searching INCLUDE REGEX ${search_folders})
list(FILTER sources EXCLUDE REGEX ${search_folders})
add_library(searches OBJECT ${searching})
add_library(rest OBJECT ${sources})
foreach(part searches rest)
  set_target_properties(${part} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${part} PRIVATE ${root}/src/core ${root}/src/io ${root}/src/lab)
  target_compile_definitions(${part} PRIVATE HWY_COMPILE_ONLY_STATIC)
endforeach()
target_compile_options(searches PRIVATE -O2)
target_link_libraries(rest PUBLIC isl)
set_source_files_properties(${root}/src/lab/count/natural.cpp PROPERTIES
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/gmp;${ISL_SOURCE}")
target_precompile_headers(searches PRIVATE
  <algorithm> <filesystem> <functional> <map> <optional> <span> <unordered_set> <vector>
  <fmt/format.h> ranges.hpp)
target_precompile_headers(rest REUSE_FROM searches)

file(GLOB binding CONFIGURE_DEPENDS binding/*.cpp)
add_executable(leaper ${binding})
set_target_properties(leaper PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(leaper PRIVATE searches rest)
target_link_options(leaper PRIVATE
  -O1 -fwasm-exceptions --bind -Wl,--strip-debug
  -sENVIRONMENT=web,worker -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sFILESYSTEM=0 -sWASM_BIGINT)
# The page holds it as text, which is quicker to unpack than to read at full length.
add_custom_command(TARGET leaper POST_BUILD COMMAND gzip --force --keep --no-name leaper.wasm)
