#pragma once

// Include this before Highway. Its targets for WebAssembly and 32-bit Arm have no vectors of
// doubles, so there the sweeps take its scalar target.

#if (defined(__wasm__) || defined(__arm__)) && !defined(HWY_DISABLED_TARGETS)
#define HWY_DISABLED_TARGETS (HWY_WASM | HWY_WASM_EMU256 | HWY_NEON)
#define HWY_BROKEN_EMU128 1  // Emulated vectors are slower still.
#endif

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

#include "board/vector_target.hpp"
