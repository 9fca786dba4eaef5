#pragma once

// Include this before Highway. Its targets for WebAssembly and 32-bit Arm have no vectors of
// doubles, so there the sweeps take its portable target, whose loops the compiler may vectorise.

#if (defined(__wasm__) || defined(__arm__)) && !defined(HWY_DISABLED_TARGETS)
#define HWY_DISABLED_TARGETS (HWY_WASM | HWY_WASM_EMU256 | HWY_NEON)
#endif

#include "board/vector_target.hpp"
