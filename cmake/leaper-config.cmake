# Read by find_package(leaper). The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
foreach(leaper_dependency fmt GIF JPEG PNG Threads yaml-cpp)
  find_dependency(${leaper_dependency})
endforeach()

find_library(LEAPER_CAIRO_LIBRARY cairo)
find_library(LEAPER_EXIF_LIBRARY exif)
find_library(LEAPER_ISL_LIBRARY isl)
find_library(LEAPER_GMP_LIBRARY gmp)
if(NOT LEAPER_CAIRO_LIBRARY OR NOT LEAPER_EXIF_LIBRARY OR NOT LEAPER_ISL_LIBRARY OR NOT LEAPER_GMP_LIBRARY)
  set(leaper_NOT_FOUND_MESSAGE
      "leaper needs Cairo, libexif, isl and GMP: on Debian, libcairo2-dev, libexif-dev, libisl-dev and libgmp-dev.")
  set(leaper_FOUND FALSE)
  return()
endif()

if(NOT TARGET leaper::leaper)
  include(${CMAKE_CURRENT_LIST_DIR}/leaper-targets.cmake)
  # yaml-cpp 0.7 has only the bare name, which beside 0.8 would be taken for a linker flag.
  set(leaper_yaml "$<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>")
  foreach(leaper_dependency fmt::fmt GIF::GIF JPEG::JPEG PNG::PNG Threads::Threads ${LEAPER_CAIRO_LIBRARY}
                            ${leaper_yaml} ${LEAPER_EXIF_LIBRARY} ${LEAPER_ISL_LIBRARY} ${LEAPER_GMP_LIBRARY})
    target_link_libraries(leaper::leaper INTERFACE $<LINK_ONLY:${leaper_dependency}>)
  endforeach()
endif()
