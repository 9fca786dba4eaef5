file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper STATIC ${sources})
add_library(leaper::leaper ALIAS leaper)

# Each folder is one unit, as headers take most of the compiler's time. Two kinds of file stay apart:
# Highway's, which include themselves once a target, and oneTBB's, so that only a batch links it.
set_target_properties(leaper PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  file(STRINGS ${source} stays_apart REGEX "HWY_TARGET_INCLUDE|#include <tbb/")
  if(NOT stays_apart)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endif()
endforeach()

target_compile_features(leaper PUBLIC cxx_std_20)
target_include_directories(leaper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
set_target_properties(leaper PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(leaper PRIVATE -fno-semantic-interposition)

# An installed leaper gets the compiled ones from cmake/leaper-config.cmake.
foreach(library fmt::fmt hwy::hwy muparser::muparser PNG::PNG TBB::tbb yaml-cpp
                FastFloat::fast_float nlohmann_json::nlohmann_json tsl::robin_map)
  target_link_libraries(leaper PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()
