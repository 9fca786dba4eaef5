cmake_minimum_required(VERSION 3.22)

file(STRINGS include/leaper/version.hpp version_line REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/leaper/version.hpp)
project(leaper VERSION ${version} LANGUAGES CXX
        DESCRIPTION "Exact shortest paths for any piece on any grid")

include(CMakeDependentOption)
option(LEAPER_CORE_ONLY "Build only leaper::core, which needs no system package" ${WIN32})
cmake_dependent_option(LEAPER_BUILD_PROGRAM "Build the leaper program" ${PROJECT_IS_TOP_LEVEL}
                       "NOT LEAPER_CORE_ONLY" OFF)
option(LEAPER_BUILD_TESTS "Build the tests" OFF)
option(LEAPER_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(LEAPER_BUILD_FUZZERS "Build the fuzzers; needs clang and a sanitizer" OFF)
option(LEAPER_BUILD_PYTHON "Build the Python module; pip turns this on" OFF)
option(LEAPER_INSTALL "Add rules for cmake --install and cpack" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_CXX_EXTENSIONS OFF)
  add_compile_options(-Wall -Wextra -Wshadow)
endif()

string(REGEX MATCH "-fsanitize=" leaper_sanitized "${CMAKE_CXX_FLAGS}")

# Each part may use those before it.
set(leaper_library_parts core)
if(NOT LEAPER_CORE_ONLY)
  list(APPEND leaper_library_parts io lab)
endif()
set(leaper_parts ${leaper_library_parts})
if(LEAPER_BUILD_PROGRAM)
  list(APPEND leaper_parts cli)
endif()

find_package(Threads REQUIRED)
include(cmake/dependencies.cmake)
add_subdirectory(src)

if(LEAPER_BUILD_PROGRAM)
  add_subdirectory(cli)
endif()

if(LEAPER_BUILD_PYTHON)
  add_subdirectory(python)
endif()

if(LEAPER_INSTALL)
  include(cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL OR LEAPER_BUILD_TESTS)
  enable_testing()
endif()

if(LEAPER_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()

if(LEAPER_BUILD_TESTS)
  add_subdirectory(tests)
endif()

if(LEAPER_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
