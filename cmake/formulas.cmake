# What src/lab/proof needs: isl, which has no CMake package and is not built with CMake.
include(CheckCSourceCompiles)

find_path(LEAPER_ISL_INCLUDE_DIR isl/ilp.h)
find_library(LEAPER_ISL_LIBRARY isl)
if(NOT LEAPER_ISL_INCLUDE_DIR OR NOT LEAPER_ISL_LIBRARY)
  message(FATAL_ERROR
    "leaper needs isl 0.23 or later. Install libisl-dev (Debian, Ubuntu), isl-devel (Fedora) or "
    "isl (Homebrew, conda-forge). If it is in an unusual place, add that to CMAKE_PREFIX_PATH.")
endif()
set(leaper_isl_libraries ${LEAPER_ISL_LIBRARY})

# Loading isl would slow every start of the program, so programs take its archive where that links.
# A shared object cannot, as an archive is seldom position-independent.
cmake_path(GET LEAPER_ISL_LIBRARY PARENT_PATH leaper_isl_folder)
find_library(LEAPER_ISL_ARCHIVE libisl.a PATHS ${leaper_isl_folder} NO_DEFAULT_PATH)
function(leaper_try_isl_archive)
  set(CMAKE_REQUIRED_INCLUDES ${LEAPER_ISL_INCLUDE_DIR})
  set(CMAKE_REQUIRED_LIBRARIES ${LEAPER_ISL_ARCHIVE} ${LEAPER_GMP_LIBRARY})
  check_c_source_compiles("#include <isl/ctx.h>\nint main(void) { return !isl_ctx_alloc(); }"
                          LEAPER_ISL_ARCHIVE_LINKS)
endfunction()
if(LEAPER_ISL_ARCHIVE)
  leaper_try_isl_archive()
endif()
if(LEAPER_ISL_ARCHIVE_LINKS)
  set(leaper_is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
  set(leaper_isl_libraries $<IF:${leaper_is_program},${LEAPER_ISL_ARCHIVE},${LEAPER_ISL_LIBRARY}>
                           $<${leaper_is_program}:${LEAPER_GMP_LIBRARY}>)
endif()

add_library(leaper_isl INTERFACE IMPORTED GLOBAL)
target_include_directories(leaper_isl INTERFACE ${LEAPER_ISL_INCLUDE_DIR})
target_link_libraries(leaper_isl INTERFACE ${leaper_isl_libraries})
list(APPEND leaper_libraries leaper_isl)
