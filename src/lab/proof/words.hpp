#pragma once

#include <span>
#include <string>

#include "proof/questions.hpp"

namespace leaper::proof {

/// Why an admissible form is so. The falls are those of its linear part, and may be missing.
std::string argument_for(const formula::LinearForm& form, std::span<const Fall> falls,
                         bool symmetric);

}  // namespace leaper::proof
