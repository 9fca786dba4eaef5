# Every library that leaper uses. To add one, add a call here: the build, the installed CMake and
# pkg-config files, the .deb, scripts/install and tests/systems/test all take their lists from it.
include(${CMAKE_CURRENT_LIST_DIR}/find-libraries.cmake)

leaper_header_library(core fast_float libfast-float-dev fast_float/fast_float.h
  FETCH fastfloat/fast_float v3.9.0 include)
leaper_header_library(core fmt libfmt-dev fmt/core.h
  FETCH fmtlib/fmt 12.0.0 include TOO_OLD "define FMT_VERSION ([1-7]....|800..)$")
leaper_header_library(core highway libhwy-dev hwy/highway.h
  FETCH google/highway 1.2.0 . TOO_OLD "define HWY_MAJOR 0")
leaper_header_library(core robin_map robin-map-dev tsl/robin_map.h
  FETCH Tessil/robin-map v1.2.1 include)
leaper_header_library(core utfcpp libutfcpp-dev utf8.h FOLDER utf8cpp
  FETCH nemtrif/utfcpp v4.0.6 source)
leaper_header_library(core xxhash libxxhash-dev xxhash.h FETCH Cyan4973/xxHash v0.8.1 .)

leaper_header_library(io csv libfccp-dev csv.h FOLDER libfccp
  FETCH ben-strasser/fast-cpp-csv-parser 9bf299cefb60d0e4ba7dc79d51491595ab1b3213 .)
leaper_header_library(io json nlohmann-json3-dev nlohmann/json.hpp
  FETCH nlohmann/json v3.11.2 single_include TOO_OLD "define NLOHMANN_JSON_VERSION_MINOR [0-8]$")
leaper_library(io cairo libcairo2-dev cairo.h FOLDER cairo PKG_CONFIG cairo CONDA cairo
  ARCHIVE_FOR cairo_pdf_surface_create cairo_show_text cairo_surface_write_to_png cairo_svg_surface_create
  ARCHIVE_NEEDS libpixman-1.a fontconfig freetype png z)
leaper_library(io exif libexif-dev libexif/exif-data.h PKG_CONFIG libexif CONDA libexif
  ARCHIVE_FOR exif_data_new)
leaper_library(io gif libgif-dev gif_lib.h CONDA giflib ARCHIVE_FOR DGifOpen EGifOpen)
leaper_library(io jpeg libjpeg-dev jpeglib.h PKG_CONFIG libjpeg CONDA libjpeg-turbo
  ARCHIVE_FOR jpeg_start_decompress)
leaper_library(io png libpng-dev png.h PKG_CONFIG libpng CONDA libpng)
leaper_library(io tiff libtiff-dev tiffio.h PKG_CONFIG libtiff-4 CONDA libtiff ARCHIVE_FOR TIFFClientOpen
  ARCHIVE_NEEDS libdeflate.a libLerc.a liblzma.a libwebp.a libzstd.a libjpeg.a jbig z)
leaper_library(io yaml-cpp libyaml-cpp-dev yaml-cpp/depthguard.h PKG_CONFIG yaml-cpp
  FETCH jbeder/yaml-cpp yaml-cpp-0.9.0 YAML_CPP_BUILD_TOOLS=OFF YAML_CPP_INSTALL=${LEAPER_INSTALL})

leaper_library(lab isl libisl-dev isl/ilp.h PKG_CONFIG isl CONDA isl
  ARCHIVE_FOR isl_ctx_alloc ARCHIVE_NEEDS gmp)
leaper_library(lab gmp libgmp-dev gmp.h PKG_CONFIG gmp CONDA gmp)

leaper_header_library(cli cli11 libcli11-dev CLI/Version.hpp
  FETCH CLIUtils/CLI11 v2.1.2 include TOO_OLD "define CLI11_VERSION .(1|2.0)[.]")

# The compiled part of fmt is in leaper::core, under a name of its own. The option is two words
# because ccache makes only that form's path relative, which lets two checkouts share its results.
target_compile_options(leaper_uses_fmt INTERFACE
  "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/core/vendor/fmt_namespace.hpp\"")

# Highway is used without its compiled library: see src/core/board/vector_target.hpp.
# Its assertions call that library, and these are the only targets that leaper chooses among.
target_compile_definitions(leaper_uses_highway INTERFACE HWY_IS_DEBUG_BUILD=0)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|amd64|i.86")
  target_compile_definitions(leaper_uses_highway INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|(HWY_AVX3-1))") # a lower bit is a later target
else()
  target_compile_definitions(leaper_uses_highway INTERFACE HWY_COMPILE_ONLY_STATIC)
endif()
