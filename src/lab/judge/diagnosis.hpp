#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run.hpp"

namespace leaper::judging {

/// The known wrong methods that give the failing run's answer and agree with all the other runs,
/// each as a sentence. One answer alone proves little, as many mistakes can lead to it.
std::vector<std::string> likely_mistakes(const Problem& problem, const Run& failure,
                                         std::span<const Run> others);

}  // namespace leaper::judging
