#include "board/vector_target.hpp"

namespace leaper::inline board {

std::vector<VectorTarget> supported_vector_targets() {
  std::vector targets{VectorTarget::baseline};
#if defined(__x86_64__) || defined(__i386__)
  // Each test lists the instructions that Highway lets the compiler use for that target.
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("aes") ||
      !__builtin_cpu_supports("pclmul")) {
    return targets;
  }
  targets.push_back(VectorTarget::sse4);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("fma")) {
    return targets;
  }
  targets.push_back(VectorTarget::avx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd")) {
    targets.push_back(VectorTarget::avx512);
  }
#endif
  return targets;
}

}  // namespace leaper::inline board
