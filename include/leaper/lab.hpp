#pragma once

// What leaper::lab adds to the other two: the prover, checks, counting, experiments and the judge.

#include "leaper/check.hpp"
#include "leaper/experiment.hpp"
#include "leaper/io.hpp"
#include "leaper/judge.hpp"
#include "leaper/proof.hpp"
#include "leaper/routes.hpp"
#include "leaper/scenario.hpp"
#include "leaper/verify.hpp"
