#pragma once

// The options that several commands share, and what they mean to the library.

#include <array>

#include "command.hpp"
#include "leaper/moves.hpp"
#include "leaper/options.hpp"
#include "leaper/read.hpp"
#include "read_options.hpp"

namespace leaper::cli {
namespace option {

inline constexpr Option moves{"--moves", "M",
                              "orthogonal, octile, king, sixteen or hex;\n"
                              "any, for straight lines at any angle;\n"
                              "knight, camel, zebra, giraffe, a leaper A,B or a\n"
                              "union such as knight+0,1; rook, bishop or queen"};
inline constexpr Option grid_moves = moves.described_as(
    "orthogonal, octile, king, sixteen or hex;\n"
    "knight, camel, zebra, giraffe, a leaper A,B or a\n"
    "union such as knight+0,1; rook, bishop or queen");
inline constexpr Option steps{"--steps", "\"DX,DY ...\"",
                              "Only these moves, in the directions given"};
inline constexpr Option corner_cutting{"--corner-cutting", "C",
                                       "Walls allowed beside a diagonal step: none, one or\n"
                                       "both (default none; both for king and rasters)"};
inline constexpr Option step_cost{"--step-cost", "S",
                                  "A step pays for the square that it enters, or for\n"
                                  "both squares' mean: enter (default), or mean\n"
                                  "(default on rasters)"};
inline constexpr Option footprint{"--footprint", "WxH",
                                  "The piece covers W by H squares; ends and routes\n"
                                  "give the top left one"};
inline constexpr Option algorithm{"--algorithm", "A",
                                  "auto (default), bfs, dijkstra, astar, dfs, greedy,\n"
                                  "idastar, bidirectional or, on a map, jps"};
inline constexpr Option heuristic{"--heuristic", "H",
                                  "zero, exact, manhattan, euclidean, chebyshev,\n"
                                  "octile, for knights manhattan3 or bound, or a\n"
                                  "formula in those, dx and dy"};
inline constexpr Option weight{"--weight", "W", "A* multiplies its estimate by W"};
inline constexpr Option ties{"--ties", "T",
                             "Which node goes first among those of equal\n"
                             "f = g + h: deepest (default) or oldest"};
inline constexpr Option max_expanded{"--max-expanded", "N", "Give up after expanding N nodes"};
inline constexpr Option threads{"--threads", "N", "How many threads to use (default: one a core)"};
inline constexpr Option seed{"--seed", "N", "The same seed gives the same result (default 1)"};

inline constexpr Option path{"--path", "", "Add a line with the route's squares or waypoints"};
inline constexpr Option directions{"--directions", "", "Add a line of U, D, L and R"};
inline constexpr Option json{"--json", "", "Print JSON, one object a line"};
inline constexpr Option stats{"--stats", "", "Report the work and time on standard error"};
inline constexpr Option draw{"--draw", "FILE",
                             "Draw to .svg, .png, .pdf or an animated .gif;\n"
                             "- draws in the terminal"};
inline constexpr Option trace{"--trace", "FILE",
                              "Write every search event, for the Posthoc viewer"};

inline constexpr Option map{"FILE", "", "The map (default: standard input)"};
inline constexpr Option empty_board{"--board", "WxH", "An empty map; the start defaults to 0,0"};
inline constexpr Option blocked{"--blocked", "FILE",
                                "Squares that may not be entered, one X,Y a line"};
inline constexpr Option include_start{"--include-start", "", "Add the start square's own cost"};
inline constexpr Option from{"--from", "X,Y", "A start, in place of the marked ones; repeatable",
                             true};
inline constexpr Option to{"--to", "X,Y",
                           "A goal, in place of the marked ones; repeatable.\n"
                           "--to border makes a goal of each open edge square.\n"
                           "Both ends may be top-left, bottom-right and so on",
                           true};
inline constexpr Option fewest_turns{"--fewest-turns", "", "Among the cheapest routes, turn least"};
inline constexpr Option closest{"--closest", "",
                                "Without a route, go as near the goal as possible"};
inline constexpr Option smooth{"--smooth", "",
                               "Replace parts of the route by straight lines; the\n"
                               "result need not be the cheapest"};
inline constexpr Option step_out{"--step-out", "",
                                 "If the start is in a wall, or within --radius of\n"
                                 "one, first move clear of it"};

inline constexpr Option spread{"--spread", "", "Magma spreads one square after each move"};
inline constexpr Option wrap{"--wrap", "", "A move off one edge comes in at the opposite one"};
inline constexpr Option one_way{"--one-way", "", "^ v < > may be left only in their direction"};
inline constexpr Option portal{"--portal", "CHARS", "One move joins the squares of each character",
                               true};
inline constexpr Option keys{"--keys", "CHARS", "Small letters are keys to their capitals", true};
inline constexpr Option visit{"--visit", "CHARS", "Stand on each such square, in any order", true};
inline constexpr Option breaks{"--break", "K", "Up to K moves may land on rock"};
inline constexpr Option turn_cost{"--turn-cost", "C", "Each quarter turn adds C"};
inline constexpr Option facing{"--facing", "U|D|L|R", "The heading that the first move turns from"};
inline constexpr Option slide{"--slide", "", "A move goes on until the next square is blocked"};

inline constexpr std::array for_rules{spread, wrap,   one_way,   portal, keys,
                                      visit,  breaks, turn_cost, facing, slide};

}  // namespace option

/// A command's own options, followed by those for reading a map.
std::vector<Option> and_reading(std::vector<Option> options);
/// And then by the rules.
std::vector<Option> and_reading_and_rules(std::vector<Option> options);

Moves chosen_moves(const Arguments& arguments, const Moves& usual);
/// What a message calls the piece's moves: "king moves", or "moves at any angle".
std::string describe_moves(const Moves& moves);
SearchOptions search_options(const Arguments& arguments);
int chosen_threads(const Arguments& arguments);
std::uint64_t chosen_seed(const Arguments& arguments);

/// read_options(), with the rules, and levels allowed.
ReadOptions puzzle_options(const Arguments& arguments);
Source open_map(const Arguments& arguments);
/// The map of --board and --blocked, or else the one in the file.
Map chosen_map(const Arguments& arguments, const ReadOptions& reading);
/// A board has no file to read, and no characters for the rules to name.
Exclusion board_exclusion();
/// Tells the user how the file was understood, and applies --from, --to and the choice of piece.
void adjust_map(Map& map, const Arguments& arguments);

/// Throws if the map and this other input would both come from standard input.
void refuse_sharing_input(const Arguments& arguments, const Option& other, std::string_view file);

}  // namespace leaper::cli
