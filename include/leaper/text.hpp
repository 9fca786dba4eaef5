#pragma once

#include <string>
#include <string_view>

namespace leaper {

/// Returns text that is safe to show in a terminal. A control character other than a tab or a line
/// feed becomes an escape such as \u001B, and a byte that is not UTF-8 becomes one such as \x9B.
std::string printable(std::string_view text);

}  // namespace leaper
