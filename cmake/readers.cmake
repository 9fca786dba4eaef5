# What src/io/formats needs.
find_package(JPEG REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_path(LEAPER_EXIF_INCLUDE_DIR libexif/exif-data.h REQUIRED)
find_library(LEAPER_EXIF_LIBRARY exif REQUIRED)
add_library(leaper_exif INTERFACE IMPORTED GLOBAL)
target_include_directories(leaper_exif INTERFACE ${LEAPER_EXIF_INCLUDE_DIR})
target_link_libraries(leaper_exif INTERFACE ${LEAPER_EXIF_LIBRARY})
leaper_depend(FastFloat 0 fastfloat/fast_float v3.9.0)
leaper_depend(yaml-cpp 0.7 jbeder/yaml-cpp yaml-cpp-0.9.0
  YAML_CPP_BUILD_TESTS=OFF YAML_CPP_BUILD_TOOLS=OFF YAML_CPP_BUILD_CONTRIB=OFF
  YAML_CPP_INSTALL=${LEAPER_INSTALL})
leaper_name_fully(yaml-cpp)
leaper_depend(nlohmann_json 3.9 nlohmann/json v3.11.2)
leaper_depend_on_header(fccp csv.h libfccp ben-strasser/fast-cpp-csv-parser master .)
leaper_depend_on_header(utfcpp utf8.h utf8cpp nemtrif/utfcpp v4.0.6 source)

list(APPEND leaper_libraries FastFloat::fast_float nlohmann_json::nlohmann_json leaper_fccp
     GIF::GIF JPEG::JPEG leaper_exif yaml-cpp::yaml-cpp leaper_utfcpp)
