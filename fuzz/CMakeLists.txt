# libFuzzer targets, which need clang: one for each folder of seeds/. scripts/fuzz runs them at length.

# Counting edges is all that a short pass needs, and it hardly slows the tests that share the library.
foreach(part IN LISTS leaper_library_parts)
  target_compile_options(leaper_${part} PRIVATE
    $<$<CXX_COMPILER_ID:Clang>:-fsanitize-coverage=inline-8bit-counters,pc-table>)
endforeach()

find_package(ZLIB REQUIRED)
add_library(fuzz_support STATIC check.cpp any_angle.cpp ../tests/support/awkward_sight.cpp
  ../tests/support/naive_search.cpp ../tests/support/naive_sight.cpp ../tests/support/terrain.cpp)
target_include_directories(fuzz_support PUBLIC ../tests)
target_link_libraries(fuzz_support PUBLIC leaper::leaper leaper_lab_internals ZLIB::ZLIB)

file(GLOB targets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds CONFIGURE_DEPENDS seeds/*)
foreach(target IN LISTS targets)
  add_executable(fuzz_${target} ${target}.cpp)
  target_link_libraries(fuzz_${target} PRIVATE fuzz_support)
  target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)

  # New inputs go to the first folder, so the seeds stay as they are.
  set(runs 5000)
  if(target STREQUAL engines)
    set(runs 500)
  endif()
  add_test(NAME fuzz_${target} COMMAND sh -c [[rm -rf "$1" && mkdir "$1" && exec "$0" "$@"]]
    $<TARGET_FILE:fuzz_${target}> ${target}-corpus ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${target}
    -seed=1 -runs=${runs} -max_len=1024 -malloc_limit_mb=512)
  set_tests_properties(fuzz_${target} PROPERTIES TIMEOUT 600)
endforeach()
