#pragma once

// The calls that take a whole Map.

#include "leaper/batch.hpp"
#include "leaper/field.hpp"
#include "leaper/routes.hpp"
#include "leaper/solver.hpp"
#include "leaper/verify.hpp"
