#pragma once

// What the commands that answer from an index share.

#include <optional>

#include "command.hpp"
#include "leaper/index.hpp"
#include "leaper/map.hpp"

namespace leaper::cli {
namespace option {

inline constexpr Option index{"--index", "INDEX", "Answer from what 'leaper index' prepared"};

}  // namespace option

/// An index knows no rules, and does no search.
Exclusion index_exclusion();
/// Nothing without --index. The map must outlive it.
std::optional<Index> open_index(const Arguments& arguments, const Map& map);

}  // namespace leaper::cli
