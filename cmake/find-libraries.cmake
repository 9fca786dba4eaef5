# The two calls that dependencies.cmake is written in. Both begin with the same arguments:
#
#   PART NAME DEBIAN_PACKAGE HEADER [FOLDER <where systems put the header, below include>]
#
# Each makes the target leaper_uses_NAME and adds it to the list leaper_PART_uses. It does nothing
# for a part that is not being built. The system's copy comes first.
include(CheckCXXSourceCompiles)
include(FetchContent)

# A library of which only the headers are used, so that an installed leaper does not need it.
#
#   FETCH <owner/repository> <tag> <folder of headers>  where to get it if the system has none
#   TOO_OLD <regex>                                     matches a line of HEADER in too old a copy
function(leaper_header_library part name debian_package header)
  if(NOT part IN_LIST leaper_parts)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "FOLDER;TOO_OLD" "FETCH")
  find_path(LEAPER_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_FOLDER})
  set(folder ${LEAPER_${name}_INCLUDE_DIR})
  set(too_old "")
  if(folder AND arg_TOO_OLD)
    file(STRINGS ${folder}/${header} too_old REGEX ${arg_TOO_OLD})
  endif()

  if(NOT folder OR too_old)
    list(POP_FRONT arg_FETCH repository tag headers)
    set(is_shallow TRUE)
    if(tag MATCHES "^[0-9a-f]+$") # a shallow clone cannot name a commit
      set(is_shallow FALSE)
    endif()
    # The prefix leaves the plain name to a project that fetches the same library for itself.
    # SOURCE_SUBDIR names no folder, so that nothing of it is built or installed.
    FetchContent_Declare(leaper_${name}
      GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW ${is_shallow}
      GIT_SUBMODULES "" SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(leaper_${name})
    set(folder ${leaper_${name}_SOURCE_DIR}/${headers})
  endif()

  add_library(leaper_uses_${name} INTERFACE IMPORTED GLOBAL)
  target_include_directories(leaper_uses_${name} INTERFACE ${folder})
  set(leaper_${part}_uses ${leaper_${part}_uses} leaper_uses_${name} PARENT_SCOPE)
endfunction()

# A compiled library, -lNAME, which the users of an installed leaper must link too.
#
#   PKG_CONFIG <name>, CONDA <name>       what pkg-config and conda-forge call it
#   FETCH <owner/repository> <tag> <OPTION=VALUE>...  a CMake project to build if the system has none
#   ARCHIVE_FOR <function>...             the leaper program takes libNAME.a, if these link from it
#   ARCHIVE_NEEDS <library>...            what that archive needs in turn
function(leaper_library part name debian_package header)
  if(NOT part IN_LIST leaper_parts)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 4 arg "" "FOLDER;PKG_CONFIG;CONDA" "FETCH;ARCHIVE_FOR;ARCHIVE_NEEDS")
  find_path(LEAPER_${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${arg_FOLDER})
  find_library(LEAPER_${name}_LIBRARY ${name})

  set(target leaper_uses_${name})
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  if(LEAPER_${name}_INCLUDE_DIR AND LEAPER_${name}_LIBRARY)
    target_include_directories(${target} INTERFACE ${LEAPER_${name}_INCLUDE_DIR})
    target_link_libraries(${target} INTERFACE ${LEAPER_${name}_LIBRARY})
    if(arg_ARCHIVE_FOR AND LEAPER_BUILD_PROGRAM)
      leaper_offer_archive(${name} "${arg_ARCHIVE_FOR}" ${arg_ARCHIVE_NEEDS})
    endif()
  elseif(arg_FETCH)
    leaper_build_fetched(${name} ${arg_FETCH})
    target_link_libraries(${target} INTERFACE ${name})
  else()
    message(FATAL_ERROR
      "leaper::${part} needs the library ${name}, which on Debian and Ubuntu is ${debian_package}. "
      "If it is in an unusual place, add that to CMAKE_PREFIX_PATH. To build only leaper::core, "
      "which needs no such library, set LEAPER_CORE_ONLY.")
  endif()

  # install.cmake reads these.
  set_target_properties(${target} PROPERTIES
    LEAPER_LINK ${name} LEAPER_DEBIAN ${debian_package} LEAPER_PKG_CONFIG "${arg_PKG_CONFIG}")
  set(leaper_${part}_uses ${leaper_${part}_uses} ${target} PARENT_SCOPE)
endfunction()

# Loading a shared library takes longer than most searches. So a target with the property
# LEAPER_LINKS_ARCHIVES takes the archive instead, where the system has one that links.
function(leaper_offer_archive name functions)
  cmake_path(GET LEAPER_${name}_LIBRARY PARENT_PATH folder)
  set(files "")
  foreach(library lib${name}.a ${ARGN})
    find_library(LEAPER_BESIDE_${name}_${library} ${library} PATHS ${folder} NO_DEFAULT_PATH)
    if(NOT LEAPER_BESIDE_${name}_${library})
      return()
    endif()
    list(APPEND files ${LEAPER_BESIDE_${name}_${library}})
  endforeach()

  list(TRANSFORM functions PREPEND -Wl,-u, OUTPUT_VARIABLE CMAKE_REQUIRED_LINK_OPTIONS)
  set(CMAKE_REQUIRED_LIBRARIES ${files} Threads::Threads)
  check_cxx_source_compiles("int main() {}" LEAPER_${name}_ARCHIVE_LINKS)
  if(LEAPER_${name}_ARCHIVE_LINKS)
    set(wanted "$<BOOL:$<TARGET_PROPERTY:LEAPER_LINKS_ARCHIVES>>")
    list(TRANSFORM files REPLACE ".+" "$<${wanted}:\\0>")
    set_property(TARGET leaper_uses_${name} PROPERTY INTERFACE_LINK_LIBRARIES
      ${files} "$<$<NOT:${wanted}>:${LEAPER_${name}_LIBRARY}>")
  endif()
endfunction()

function(leaper_build_fetched name repository tag)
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
  FetchContent_Declare(${name} ${hide_warnings}
    GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag} GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(${name})
endfunction()
