file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(leaper_program ${sources})
add_executable(leaper::program ALIAS leaper_program)
set_target_properties(leaper_program PROPERTIES
  OUTPUT_NAME leaper RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 LEAPER_LINKS_ARCHIVES ON)
target_link_libraries(leaper_program PRIVATE
  leaper::leaper ${leaper_cli_uses} leaper_uses_fmt leaper_uses_gmp leaper_uses_json)
# These take microseconds at any level, and compiling their libraries takes twice as long at -O3.
set_source_files_properties(command_line.cpp json.cpp PROPERTIES
  COMPILE_OPTIONS $<IF:$<BOOL:${leaper_sanitized}>,-O0,-O1>)

# Loading a shared library takes longer than most searches.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(leaper_program PRIVATE LINKER:--as-needed)
endif()
