#pragma once

// Chooses among the versions of a function that Highway's foreach_target.h compiles.
//
// HWY_DYNAMIC_DISPATCH would do the same, but it needs Highway's compiled library, which calibrates
// a benchmark timer whenever it is loaded. That takes longer than most searches.

#include <hwy/detect_targets.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <vector>

namespace leaper::inline board {

/// Each includes those before it. The baseline is what the compiler's flags allow anyway, which on
/// 64-bit Arm is Neon.
enum class VectorTarget { baseline, sse4, avx2, avx512 };

/// Those that this processor can run, the best last.
std::vector<VectorTarget> supported_vector_targets();

/// The target in use: at first the best one. Only tests change it.
inline std::atomic<VectorTarget>& vector_target() {
  static std::atomic<VectorTarget> target = supported_vector_targets().back();
  return target;
}

/// The best version that the target allows. One that was not compiled is null.
template <class Function>
Function* choose_version(const std::array<Function*, 4>& versions) {
  auto index = static_cast<std::size_t>(vector_target().load(std::memory_order_relaxed));
  while (versions[index] == nullptr) --index;
  return versions[index];
}

}  // namespace leaper::inline board

#if HWY_TARGETS & HWY_SSE4
#define LEAPER_SSE4(function) &N_SSE4::function
#else
#define LEAPER_SSE4(function) nullptr
#endif
#if HWY_TARGETS & HWY_AVX2
#define LEAPER_AVX2(function) &N_AVX2::function
#else
#define LEAPER_AVX2(function) nullptr
#endif
#if HWY_TARGETS & HWY_AVX3
#define LEAPER_AVX512(function) &N_AVX3::function
#else
#define LEAPER_AVX512(function) nullptr
#endif

/// A pointer to the best version of a function in HWY_NAMESPACE.
#define LEAPER_DISPATCH(function)                                                    \
  ::leaper::choose_version<decltype(HWY_STATIC_DISPATCH(function))>(                 \
      {&HWY_STATIC_DISPATCH(function), LEAPER_SSE4(function), LEAPER_AVX2(function), \
       LEAPER_AVX512(function)})
