#pragma once

#include <string_view>

#include "leaper/error.hpp"

namespace leaper::formats {

/// Throws if a file begins as one of a well-known format that leaper does not read.
void refuse_foreign_format(std::string_view first_bytes, const Location& where);

}  // namespace leaper::formats
