find_package(Boost REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

add_executable(bench_textbook textbook_main.cpp)
add_executable(bench_plain_rules plain_rules.cpp)

add_executable(bench_leaper main.cpp any_angle.cpp awkward.cpp awkward_rules.cpp
               costs.cpp games.cpp index.cpp knights.cpp mazes.cpp
               movingai.cpp peers.cpp rules.cpp slices.cpp states.cpp ${PROJECT_SOURCE_DIR}/tests/support/terrain.cpp)
target_link_libraries(bench_leaper PRIVATE leaper::leaper leaper_lab_internals Boost::headers PkgConfig::tcod)
target_include_directories(bench_leaper PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_leaper PRIVATE BUILD_DIR="${PROJECT_BINARY_DIR}")

add_executable(bench_readers readers.cpp)
target_link_libraries(bench_readers PRIVATE leaper::leaper leaper_lab_internals)
