#pragma once

// The options that say how to read a map.

#include <array>

#include "command.hpp"
#include "leaper/read.hpp"

namespace leaper::cli {
namespace option {

inline constexpr Option open{"--open", "CHARS", "Characters that are open squares", true};
inline constexpr Option wall{"--wall", "CHARS",
                             "Characters that are walls; in a table, 0 or 1,\n"
                             "or tile numbers such as 12,54-83",
                             true};
inline constexpr Option magma{"--magma", "CHARS", "Characters that are magma, besides !", true};
inline constexpr Option start{"--start", "CHARS", "Characters that mark a start", true};
inline constexpr Option goal{"--goal", "CHARS", "Characters that mark a goal", true};
inline constexpr Option cost{"--cost", "CHAR=N", "A character that costs N to enter; repeatable",
                             true};
inline constexpr Option weights{"--weights", "", "The file is a table of costs"};
inline constexpr Option zero{"--zero", "wall|free", "What a cost of 0 means"};
inline constexpr Option labels{"--labels", "L", "A table's labels: none, row, column, both"};
inline constexpr Option skip{"--skip", "N", "Pass over the first N lines"};
inline constexpr Option no_data{"--no-data", "N", "In a table, N is a wall; '' for empty cells"};
inline constexpr Option cell{"--cell", "N", "Each N by N pixels of a picture are one square"};
inline constexpr Option threshold{"--threshold", "N", "In a picture, the least grey that is floor"};
inline constexpr Option invert{"--invert", "", "In a picture, the dark tone is the floor"};
inline constexpr Option margin{"--margin", "wall|floor", "What lies round a maze in a picture"};
inline constexpr Option radius{"--radius", "R",
                               "Close each square within R of a blocked one,\n"
                               "centre to centre: in squares, or in the unit\n"
                               "of a ROS map or of --coords map"};
inline constexpr Option unknown{"--unknown", "U",
                                "Unknown space on a robot's map: blocked (default)\n"
                                "or open"};
inline constexpr Option format{"--format", "F",
                               "auto (default), text, table, image, movingai, ros"};
inline constexpr Option size_line{"--size-line", "yes|no",
                                  "Whether the first line is rows and columns"};

inline constexpr Option coords{"--coords", "C",
                               "Places on a raster: squares (default), or map for\n"
                               "its own coordinates"};
inline constexpr Option heights{"--heights", "", "The file is a table of heights"};
inline constexpr Option cost_file{"--costs", "FILE", "With --heights, the cost of each square"};
inline constexpr Option climb{"--climb", "N", "With --heights, a step may rise by at most N"};
inline constexpr Option hike{"--hike", "", "With --heights, costs are seconds of walking"};

inline constexpr std::array for_terrain{coords, heights, cost_file, climb, hike};
inline constexpr std::array for_reading{
    open, wall, magma,     start,  goal,   cost,   weights, zero,   no_data,  labels,
    skip, cell, threshold, invert, margin, radius, unknown, format, size_line};

}  // namespace option

/// The map must mark each end that the command line does not give.
ReadOptions read_options(const Arguments& arguments);

}  // namespace leaper::cli
