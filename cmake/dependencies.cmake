# Each dependency comes from the system where that has one new enough (scripts/install lists
# Debian's), and otherwise from its makers' repository.
include(FetchContent)

# leaper_depend(PACKAGE OLDEST OWNER/REPOSITORY TAG [OPTION=VALUE...]); options apply to a fetched copy.
function(leaper_depend package oldest repository tag)
  # Asking for OLDEST would turn down a later major version, and loading one that is too old would
  # take its targets' names. A version that none has tells which there are, and loads nothing.
  find_package(${package} 9999 EXACT CONFIG QUIET)
  string(REGEX MATCH "^[^;]+" installed "${${package}_CONSIDERED_VERSIONS};")
  if(installed STREQUAL unknown OR (NOT installed STREQUAL "" AND installed VERSION_GREATER_EQUAL oldest))
    find_package(${package} CONFIG REQUIRED)
    return()
  endif()

  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # so that option() respects the values set here
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5) # CMake 4 refuses projects that ask for less
  set(BUILD_SHARED_LIBS OFF)
  set(BUILD_TESTING OFF)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)
  foreach(option IN LISTS ARGN)
    string(REPLACE "=" ";" name_and_value ${option})
    set(${name_and_value})
  endforeach()
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    set(hide_warnings SYSTEM)
  endif()
  FetchContent_Declare(${package} ${hide_warnings}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(${package})
endfunction()

# A library that is only headers, which systems put in FOLDER and its repository in SOURCE_FOLDER.
function(leaper_depend_on_header name header folder repository tag source_folder)
  find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${folder})
  set(found ${${name}_INCLUDE_DIR})
  if(NOT found)
    # SOURCE_SUBDIR names no folder, so that nothing of it is built or installed.
    FetchContent_Declare(${name}
      GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SUBMODULES ""
      SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(found ${${name}_SOURCE_DIR}/${source_folder})
  endif()
  add_library(leaper_${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(leaper_${name} INTERFACE ${found})
endfunction()

# Gives a library the name that its newer releases install, where it has only the bare one.
function(leaper_name_fully library)
  if(NOT TARGET ${library}::${library})
    add_library(${library}::${library} ALIAS ${library})
  endif()
endfunction()

find_package(Threads REQUIRED)
find_package(PNG REQUIRED) # every system has it, and it cannot be built without zlib
leaper_depend(fmt 8.1 fmtlib/fmt 12.0.0 FMT_INSTALL=${LEAPER_INSTALL})
leaper_depend(tsl-robin-map 0 Tessil/robin-map v1.2.1)
leaper_depend_on_header(xxhash xxhash.h xxhash Cyan4973/xxHash v0.8.1 .)

# Highway is used without its compiled library: see src/core/board/vector_target.hpp.
find_path(highway_INCLUDE_DIR hwy/highway.h)
if(highway_INCLUDE_DIR)
  file(STRINGS ${highway_INCLUDE_DIR}/hwy/highway.h highway_is_old REGEX "^#define HWY_MAJOR 0")
  if(highway_is_old)
    set(highway_INCLUDE_DIR "") # so that it is fetched
  endif()
endif()
leaper_depend_on_header(highway hwy/highway.h hwy google/highway 1.2.0 .)
# Its assertions call that library, and these are the only targets that leaper chooses among.
target_compile_definitions(leaper_highway INTERFACE HWY_IS_DEBUG_BUILD=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|amd64|i.86")
  target_compile_definitions(leaper_highway INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_AVX3-1))") # a lower bit is a later target
else()
  target_compile_definitions(leaper_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()

# What the library links, which the files below add to.
set(leaper_libraries Threads::Threads PNG::PNG fmt::fmt tsl::robin_map leaper_highway leaper_xxhash)
include(${CMAKE_CURRENT_LIST_DIR}/readers.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/pictures.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/counting.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/formulas.cmake)
