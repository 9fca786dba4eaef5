# Also a project of its own, built against an installed leaper: cmake -S examples -B build/examples
cmake_minimum_required(VERSION 3.22)
project(leaper_examples LANGUAGES CXX)

if(NOT TARGET leaper::leaper)
  find_package(leaper REQUIRED)
endif()

foreach(example first_use raster own_heuristic prove game_loop tactics climb sliding_puzzle)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE leaper::leaper)
endforeach()

# The competition supplies its main().
add_library(gppc_entry OBJECT gppc/Entry.cpp)
target_link_libraries(gppc_entry PRIVATE leaper::leaper)
add_library(gppc_any_angle_entry OBJECT gppc/any-angle/Entry.cpp)
target_link_libraries(gppc_any_angle_entry PRIVATE leaper::leaper)

# Programs to hand in: one file each, with nothing but the standard library.
foreach(exercise knight maze)
  add_executable(judge_${exercise} judge/${exercise}.cpp)
  set_target_properties(judge_${exercise} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
endforeach()
