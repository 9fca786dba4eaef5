#pragma once

#include <string>
#include <string_view>

namespace leaper {

/// The text with nothing that a terminal would obey. A control character other than a tab or a line
/// feed becomes an escape such as \u001B, and a byte that is not UTF-8 one such as \x9B.
std::string printable(std::string_view text);

}  // namespace leaper
