#pragma once

#include "leaper/best_first.hpp"

namespace leaper::inline search {

using best_first::BestFirst;
using best_first::Candidate;
using best_first::FifoFrontier;
using best_first::no_budget;
using best_first::Record;
using best_first::Unobserved;

}  // namespace leaper::inline search
