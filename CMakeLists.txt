cmake_minimum_required(VERSION 3.25)
project(leaper VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Exact shortest paths for any piece on any grid")

option(LEAPER_BUILD_PROGRAM "Build the leaper program" ${PROJECT_IS_TOP_LEVEL})
option(LEAPER_BUILD_TESTS "Build the tests" OFF)
option(LEAPER_BUILD_BENCHMARKS "Build the benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  add_compile_options(-Wall -Wextra -Wshadow)
endif()

include(cmake/dependencies.cmake)
add_subdirectory(src)

if(LEAPER_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
