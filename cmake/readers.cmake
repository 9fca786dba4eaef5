# What src/io/formats needs.
find_package(JPEG REQUIRED)
leaper_depend(FastFloat 0 fastfloat/fast_float v3.9.0)
leaper_depend(yaml-cpp 0.7 jbeder/yaml-cpp yaml-cpp-0.9.0
  YAML_CPP_BUILD_TESTS=OFF YAML_CPP_BUILD_TOOLS=OFF YAML_CPP_BUILD_CONTRIB=OFF
  YAML_CPP_INSTALL=${LEAPER_INSTALL})
leaper_name_fully(yaml-cpp)
leaper_depend(nlohmann_json 3.9 nlohmann/json v3.11.2)
leaper_depend_on_header(fccp csv.h libfccp ben-strasser/fast-cpp-csv-parser master .)
leaper_depend_on_header(utfcpp utf8.h utf8cpp nemtrif/utfcpp v4.0.6 source)
leaper_depend_on_header(stb stb_image.h stb nothings/stb f0569113c93ad095470c54bf34a17b36646bbbb5 .)

list(APPEND leaper_libraries FastFloat::fast_float nlohmann_json::nlohmann_json leaper_fccp
     JPEG::JPEG yaml-cpp::yaml-cpp leaper_utfcpp leaper_stb)
