leaper_depend(CLI11 2.1 CLIUtils/CLI11 v2.1.2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(huge_pages|highway_targets).cpp$")
add_executable(leaper_program ${sources})
add_executable(leaper::program ALIAS leaper_program)
set_target_properties(leaper_program PROPERTIES
  OUTPUT_NAME leaper RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(leaper_program PRIVATE leaper::leaper CLI11::CLI11 fmt::fmt)
# Reading the options takes microseconds at any level, and compiling CLI11 twice as long at -O3.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS $<IF:$<BOOL:${leaper_sanitized}>,-O0,-O1>)

# Loading shared libraries and touching fresh memory take longer than most searches.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(leaper_program PRIVATE LINKER:--as-needed)
  if(NOT leaper_sanitized) # a sanitizer brings its own operator new
    target_sources(leaper_program PRIVATE huge_pages.cpp)
  endif()
  # Inlined into its callers, our operator delete looks to g++ like a mismatch with operator new.
  set_source_files_properties(huge_pages.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  get_target_property(highway_type hwy::hwy TYPE)
  if(highway_type STREQUAL "SHARED_LIBRARY" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
    target_sources(leaper_program PRIVATE highway_targets.cpp)
    target_link_libraries(leaper_program PRIVATE hwy::hwy)
  endif()
endif()
