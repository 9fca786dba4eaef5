# leaper::core, leaper::io and leaper::lab are each built from the folder of that name. A part sees
# only its own headers and libraries and those of the parts before it.

# These spend their time in other code or other programs, so they share one unit, built at -O1.
set(cold_folders lab/experiments lab/judge lab/process lab/proof)

# Each other folder is one unit, as headers take most of the compiler's time. For the linter and
# the sanitizers each part is. Highway's files stay apart, as they include themselves once a target.
function(leaper_group_sources)
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} stays_apart REGEX "HWY_TARGET_INCLUDE")
    if(NOT stays_apart)
      cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE path)
      cmake_path(GET path PARENT_PATH folder)
      string(REPLACE / _ group ${folder})
      if(PROJECT_IS_TOP_LEVEL AND CMAKE_UNITY_BUILD)
        set(group all)
      elseif(folder IN_LIST cold_folders)
        set(group lab_cold)
      endif()
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

set(below "")
foreach(part IN LISTS leaper_library_parts)
  # What the part's own sources may use. The tests, fuzzers and benchmarks link this too.
  add_library(leaper_${part}_internals INTERFACE)
  target_include_directories(leaper_${part}_internals INTERFACE ${part})
  target_link_libraries(leaper_${part}_internals INTERFACE ${leaper_${part}_uses})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${part}/*.cpp)
  leaper_group_sources(${sources})
  add_library(leaper_${part} STATIC ${sources})
  add_library(leaper::${part} ALIAS leaper_${part})
  set_target_properties(leaper_${part} PROPERTIES
    EXPORT_NAME ${part} OUTPUT_NAME leaper-${part} POSITION_INDEPENDENT_CODE ON
    UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # An installed part gets its compiled libraries from cmake/leaper-config.cmake.in.
  target_link_libraries(leaper_${part} PRIVATE $<BUILD_INTERFACE:leaper_${part}_internals>)
  # A fused multiply-add rounds differently, so results would depend on the processor.
  target_compile_options(leaper_${part} PRIVATE -fno-semantic-interposition -ffp-contract=off)

  if(below)
    target_link_libraries(leaper_${part} PUBLIC leaper_${below})
    target_link_libraries(leaper_${part}_internals INTERFACE leaper_${below}_internals)
  endif()
  set(below ${part})
endforeach()

target_compile_features(leaper_core PUBLIC cxx_std_20)
target_include_directories(leaper_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(leaper_core PRIVATE Threads::Threads)

# On Windows g++ cannot align the stack to 32 bytes, yet it spills AVX registers as though it could.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_compile_options(leaper_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

if(NOT LEAPER_CORE_ONLY)
  add_library(leaper INTERFACE)
  add_library(leaper::leaper ALIAS leaper)
  target_link_libraries(leaper INTERFACE leaper_lab)
endif()

# g++ would keep each square's x and y in a vector register, which costs the waves a tenth.
set_source_files_properties(core/engines/waves/waves.cpp PROPERTIES COMPILE_OPTIONS -fno-tree-vectorize)

set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/leaper_lab.dir/Unity/unity_lab_cold_cxx.cxx
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
