# What src/io/pictures needs: Cairo, which has no CMake package, and giflib.
include(CheckCSourceCompiles)

find_package(GIF 5.1 REQUIRED)
find_path(LEAPER_CAIRO_INCLUDE_DIR cairo.h PATH_SUFFIXES cairo)
find_library(LEAPER_CAIRO_LIBRARY cairo)
if(NOT LEAPER_CAIRO_INCLUDE_DIR OR NOT LEAPER_CAIRO_LIBRARY)
  message(FATAL_ERROR
    "leaper needs Cairo 1.16 or later. Install libcairo2-dev (Debian, Ubuntu), cairo-devel (Fedora) "
    "or cairo (Homebrew, conda-forge). If it is in an unusual place, add that to CMAKE_PREFIX_PATH.")
endif()
set(leaper_cairo_libraries ${LEAPER_CAIRO_LIBRARY})

# The shared Cairo loads ten libraries for X11, which would slow every start of the program. So a
# program takes the archives of Cairo and pixman where they link. The font libraries stay shared.
function(leaper_try_cairo_archive)
  cmake_path(GET LEAPER_CAIRO_LIBRARY PARENT_PATH folder)
  foreach(name libcairo.a libpixman-1.a fontconfig freetype z)
    find_library(LEAPER_CAIRO_${name} ${name} PATHS ${folder} NO_DEFAULT_PATH)
    if(NOT LEAPER_CAIRO_${name})
      return()
    endif()
    list(APPEND libraries ${LEAPER_CAIRO_${name}})
  endforeach()
  list(APPEND libraries ${PNG_LIBRARIES} m)
  set(CMAKE_REQUIRED_INCLUDES ${LEAPER_CAIRO_INCLUDE_DIR})
  set(CMAKE_REQUIRED_LIBRARIES ${libraries} Threads::Threads)
  check_c_source_compiles([[
    #include <cairo-pdf.h>
    #include <cairo-svg.h>
    int main(void) {
      cairo_show_text(cairo_create(cairo_pdf_surface_create(0, 1, 1)), "a");
      return cairo_surface_write_to_png(cairo_svg_surface_create(0, 1, 1), "a");
    }]] LEAPER_CAIRO_ARCHIVE_LINKS)
  if(LEAPER_CAIRO_ARCHIVE_LINKS)
    set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
    list(TRANSFORM libraries REPLACE ".+" "$<${is_program}:\\0>")
    set(leaper_cairo_libraries ${libraries} "$<$<NOT:${is_program}>:${LEAPER_CAIRO_LIBRARY}>" PARENT_SCOPE)
  endif()
endfunction()
leaper_try_cairo_archive()

add_library(leaper_cairo INTERFACE IMPORTED GLOBAL)
target_include_directories(leaper_cairo INTERFACE ${LEAPER_CAIRO_INCLUDE_DIR})
target_link_libraries(leaper_cairo INTERFACE ${leaper_cairo_libraries})
list(APPEND leaper_libraries leaper_cairo GIF::GIF)
