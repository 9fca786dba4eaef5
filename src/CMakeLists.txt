file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(leaper STATIC ${sources})
add_library(leaper::leaper ALIAS leaper)

target_compile_features(leaper PUBLIC cxx_std_20)
target_include_directories(leaper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
set_target_properties(leaper PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(leaper PRIVATE -fno-semantic-interposition)

# Users of an installed leaper link the compiled dependencies, and need none of the others.
set(header_only FastFloat::fast_float nlohmann_json::nlohmann_json tsl::robin_map)
set(compiled fmt::fmt hwy::hwy muparser::muparser PNG::PNG TBB::tbb yaml-cpp)
foreach(library IN LISTS compiled header_only)
  target_link_libraries(leaper PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()
foreach(library IN LISTS compiled)
  target_link_libraries(leaper INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:${library}>>)
endforeach()
