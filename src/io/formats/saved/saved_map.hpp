#pragma once

// A saved map of version 4 holds all of a Map. Lines of settings come first, and then layers, each
// of which has a line for every row of the grid:
//
//     leaper map 4
//     size 3x2
//     moves orthogonal
//     keys a
//     mark 1,1 a
//     start 0,0
//     squares
//     .#.
//     ..!
//     costs
//     1 1 2.5
//     1 0 1
//     end

#include <array>
#include <string_view>
#include <utility>

#include "formats/input.hpp"
#include "leaper/read.hpp"

namespace leaper::formats::saved {

constexpr std::string_view first_line = "leaper map 4";

/// In the layer `squares`, indexed by Terrain.
constexpr std::string_view terrain_symbols = ".#!?~";
/// In the layer `thin-walls`. The index has bit 0 for a wall on the right, and bit 1 for one below.
constexpr std::string_view thin_wall_symbols = ".|_+";

/// The rules that are a word alone, and those that are a word and some characters.
constexpr std::array<std::pair<std::string_view, bool Rules::*>, 5> switches{
    {{"spread", &Rules::spread},
     {"to-border", &Rules::to_border},
     {"wrap", &Rules::wrap},
     {"one-way", &Rules::one_way},
     {"slide", &Rules::slide}}};
constexpr std::array<std::pair<std::string_view, std::string Rules::*>, 3> character_rules{
    {{"portal", &Rules::portal}, {"keys", &Rules::keys}, {"visit", &Rules::visit}}};

/// "RESOLUTION X Y YAW". The caller sets Frame::rows.
Frame parse_frame(std::string_view text);

/// Reads a file that begins with `first_line`. The rules of `options` are added to the file's own.
Map read(Input& input, const ReadOptions& options);

}  // namespace leaper::formats::saved
