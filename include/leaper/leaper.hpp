#pragma once

// The whole library: leaper::core, leaper::io and leaper::lab.

#include "leaper/core.hpp"
#include "leaper/io.hpp"
#include "leaper/lab.hpp"
