file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(LEAPER_ONLY_PARTS) # a regular expression of folders and files, for a test build that links no others
  list(FILTER sources INCLUDE REGEX "/src/(${LEAPER_ONLY_PARTS})[/.]")
endif()
add_library(leaper STATIC ${sources})
add_library(leaper::leaper ALIAS leaper)

# Each folder is one unit, as headers take most of the compiler's time. For the linter the whole library
# is, and for a sanitizer each half. Highway's files stay apart, as they include themselves once a target.
set_target_properties(leaper PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  file(STRINGS ${source} stays_apart REGEX "HWY_TARGET_INCLUDE")
  if(NOT stays_apart)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
    cmake_path(GET path PARENT_PATH folder)
    string(REPLACE / _ folder ${folder})
    if(PROJECT_IS_TOP_LEVEL AND leaper_sanitized AND folder MATCHES "^(io|lab)")
      set(folder outer)
    elseif(PROJECT_IS_TOP_LEVEL AND CMAKE_UNITY_BUILD)
      set(folder all)
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endif()
endforeach()

target_compile_features(leaper PUBLIC cxx_std_20)
target_include_directories(leaper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                  PRIVATE ${leaper_source_folders})
set_target_properties(leaper PROPERTIES POSITION_INDEPENDENT_CODE ON)
# A fused multiply-add rounds differently, so results would depend on the processor.
target_compile_options(leaper PRIVATE -fno-semantic-interposition -ffp-contract=off)

# An installed leaper gets the compiled ones from cmake/leaper-config.cmake.
foreach(library IN LISTS leaper_libraries)
  target_link_libraries(leaper PRIVATE $<BUILD_INTERFACE:${library}>)
endforeach()

# g++ would keep each square's x and y in a vector register, which costs the waves a tenth.
set_source_files_properties(core/engines/waves/waves.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)
