file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper STATIC ${sources})
add_library(leaper::leaper ALIAS leaper)

target_compile_features(leaper PUBLIC cxx_std_20)
target_include_directories(leaper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
set_target_properties(leaper PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(leaper PRIVATE -fno-semantic-interposition)
target_link_libraries(leaper PRIVATE
  fmt::fmt FastFloat::fast_float hwy::hwy muparser::muparser nlohmann_json::nlohmann_json
  PNG::PNG TBB::tbb tsl::robin_map yaml-cpp)
