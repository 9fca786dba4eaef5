add_subdirectory(${PROJECT_SOURCE_DIR}/examples examples)

# The README's C++ is one more example. A snippet without main() is given one.
file(GLOB readme CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
set(snippet "return 1;  // README.md has no C++ example\n")
if(readme)
  file(READ ${readme} text)
  if(text MATCHES "```cpp\n([^`]+)```")
    set(snippet "${CMAKE_MATCH_1}")
  endif()
endif()
if(NOT snippet MATCHES "int main")
  string(REGEX MATCHALL "#include [^\n]*\n" includes "${snippet}")
  string(REGEX REPLACE "#include [^\n]*\n" "" body "${snippet}")
  string(CONCAT snippet "#include <leaper/leaper.hpp>\n" ${includes} "int main() {\n")
  string(APPEND snippet "${body}}\n")
endif()
file(CONFIGURE OUTPUT examples/readme.cpp CONTENT "@snippet@" @ONLY)
add_executable(readme ${CMAKE_CURRENT_BINARY_DIR}/examples/readme.cpp)
target_link_libraries(readme PRIVATE leaper::leaper)
target_compile_options(readme PRIVATE -Wno-unused)
set_target_properties(readme PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY examples EXPORT_COMPILE_COMMANDS OFF)

target_link_libraries(cli_tests PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(cli_tests PRIVATE
  LEAPER_PROGRAM_DIRS="$<TARGET_FILE_DIR:leaper_program>:$<TARGET_FILE_DIR:first_use>")
add_dependencies(cli_tests leaper_program first_use own_heuristic game_loop readme)
