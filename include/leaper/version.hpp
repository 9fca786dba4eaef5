#pragma once

#include <string_view>

namespace leaper {

/// The project's one version number: the build and the packages read it from here.
inline constexpr std::string_view version = "0.2.0";

}  // namespace leaper
