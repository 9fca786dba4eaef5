# Each dependency comes from the system where it has one (scripts/install lists Debian's), and
# otherwise from its makers' repository, at the release that Debian 12 carries.
include(FetchContent)

# leaper_depend(PACKAGE OWNER/REPOSITORY TAG [OPTION=VALUE...]); the options apply to a fetched copy.
function(leaper_depend package repository tag)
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
  FetchContent_Declare(${package} SYSTEM
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW TRUE
    FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(${package})
endfunction()

leaper_depend(fmt fmtlib/fmt 9.1.0 FMT_INSTALL=${LEAPER_INSTALL})
leaper_depend(FastFloat fastfloat/fast_float v3.9.0)
leaper_depend(hwy google/highway 1.0.3
  HWY_ENABLE_CONTRIB=OFF HWY_ENABLE_EXAMPLES=OFF HWY_ENABLE_TESTS=OFF)
leaper_depend(muparser beltoforion/muparser v2.3.3-1
  ENABLE_SAMPLES=OFF ENABLE_OPENMP=OFF)
leaper_depend(nlohmann_json nlohmann/json v3.11.2)
leaper_depend(tsl-robin-map Tessil/robin-map v1.2.1)
leaper_depend(yaml-cpp jbeder/yaml-cpp yaml-cpp-0.7.0
  YAML_CPP_BUILD_TESTS=OFF YAML_CPP_BUILD_TOOLS=OFF YAML_CPP_BUILD_CONTRIB=OFF
  YAML_CPP_INSTALL=${LEAPER_INSTALL})

# FetchContent sets TBB_DIR, which oneTBB takes as an order to build nothing.
find_package(TBB CONFIG QUIET)
if(NOT TBB_FOUND)
  leaper_depend(TBB uxlfoundation/oneTBB v2021.8.0
    TBB_DIR=OFF BUILD_SHARED_LIBS=ON TBB_TEST=OFF TBB_STRICT=OFF TBBMALLOC_BUILD=OFF)
endif()

find_package(PNG REQUIRED) # every system has it, and it cannot be built without zlib

# Fetched copies of these two lack the names that installed ones have.
foreach(library hwy muparser)
  if(NOT TARGET ${library}::${library})
    add_library(${library}::${library} ALIAS ${library})
  endif()
endforeach()
