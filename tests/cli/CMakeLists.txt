# The examples take longer to compile than to run.
add_compile_options(-O1)
add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)

# The C++ of a page is one more example. Each snippet is a block of main(), and asserts its values.
function(add_snippets name page)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
  file(READ ${PROJECT_SOURCE_DIR}/${page} text)
  set(blocks "")
  while(text MATCHES "```cpp\n([^`]+)```(.*)")
    set(text "${CMAKE_MATCH_2}")
    string(APPEND blocks "{\n${CMAKE_MATCH_1}}\n")
  endwhile()
  if(blocks STREQUAL "")
    message(FATAL_ERROR "${page} has no C++ example")
  endif()
  string(REGEX MATCHALL "#include [^\n]*\n" includes "${blocks}")
  string(REGEX REPLACE "#include [^\n]*\n" "" blocks "${blocks}")
  string(CONCAT program "#include <cassert>\n#include <cmath>\n#include <leaper/leaper.hpp>\n"
                ${includes} "using namespace leaper;\nint main() {\n")
  string(APPEND program "${blocks}}\n")
  file(CONFIGURE OUTPUT examples/${name}.cpp CONTENT "@program@" @ONLY)

  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/examples/${name}.cpp)
  target_link_libraries(${name} PRIVATE leaper::leaper)
  target_compile_options(${name} PRIVATE -O0 -UNDEBUG -Wno-unused -Wno-unused-result)
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY examples EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/examples)
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()
add_snippets(readme README.md)
add_snippets(library_page docs/library.md)

# It is run thousands of times, and a sanitizer would take longer to start than it takes to answer.
add_executable(faulty programs/faulty.cpp)
target_compile_options(faulty PRIVATE -O1 -fno-sanitize=all)
target_link_options(faulty PRIVATE -fno-sanitize=all)
set_target_properties(faulty PROPERTIES RUNTIME_OUTPUT_DIRECTORY examples)

foreach(tests cli_tests every_test)
  target_compile_definitions(${tests} PRIVATE
    LEAPER_PROGRAM_DIRS="$<TARGET_FILE_DIR:leaper_program>:$<TARGET_FILE_DIR:first_use>")
endforeach()
# With these, every_test would be compiled last and alone. It is only built along with all the rest.
add_dependencies(cli_tests leaper_program first_use raster own_heuristic game_loop tactics
                 climb sliding_puzzle judge_knight judge_maze faulty)
