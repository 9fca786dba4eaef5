#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace leaper::lab {

/// Runs gnuplot, with no shell, and returns what it drew; nothing if it is not installed.
/// gnuplot can run commands, so the script must hold no user's text. That goes in `data`, which
/// the script reads as '-'. Throws with gnuplot's message if it fails.
std::optional<std::string> run_gnuplot(std::string script, std::string_view data);

}  // namespace leaper::lab
