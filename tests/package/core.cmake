# The CMakeLists.txt of a game that uses leaper::core alone: fetched from LEAPER_URL, or installed.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

if(LEAPER_URL)
  include(FetchContent)
  set(LEAPER_CORE_ONLY ON)
  FetchContent_Declare(leaper GIT_REPOSITORY ${LEAPER_URL} GIT_TAG main)
  FetchContent_MakeAvailable(leaper)
else()
  find_package(leaper 0.1 REQUIRED COMPONENTS core) # a project that was written for 0.1 still finds it
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE leaper::core)
