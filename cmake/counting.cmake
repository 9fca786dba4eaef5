# What src/lab/count needs, and isl's archive too: GMP, which has no CMake package.
find_path(LEAPER_GMP_INCLUDE_DIR gmp.h)
find_library(LEAPER_GMP_LIBRARY gmp)
if(NOT LEAPER_GMP_INCLUDE_DIR OR NOT LEAPER_GMP_LIBRARY)
  message(FATAL_ERROR
    "leaper needs GMP. Install libgmp-dev (Debian, Ubuntu), gmp-devel (Fedora) or gmp (Homebrew, "
    "conda-forge). If it is in an unusual place, add that to CMAKE_PREFIX_PATH.")
endif()

add_library(leaper_gmp INTERFACE IMPORTED GLOBAL)
target_include_directories(leaper_gmp INTERFACE ${LEAPER_GMP_INCLUDE_DIR})
target_link_libraries(leaper_gmp INTERFACE ${LEAPER_GMP_LIBRARY})
list(APPEND leaper_libraries leaper_gmp)
