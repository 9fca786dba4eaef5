#pragma once

#include <span>
#include <string>

#include "proof/constraints.hpp"

namespace leaper::proof {

/// Says why a formula is admissible. The decreases are those of its linear part, and may be empty.
std::string argument_for(const formula::LinearForm& form, std::span<const Decrease> decreases,
                         bool symmetric);

}  // namespace leaper::proof
