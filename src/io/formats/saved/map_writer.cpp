#include "leaper/map_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <iterator>

#include "board/grid_internals.hpp"
#include "board/utf8.hpp"
#include "formats/images/border_gaps.hpp"
#include "formats/readers.hpp"
#include "formats/saved/saved_map.hpp"
#include "rules/puzzle.hpp"

namespace leaper {
namespace formats::saved {
namespace {

using Write = std::function<void(std::string_view)>;

/// Writes a line for each row, to which append(line, square) adds the text of each square.
void write_rows(const Grid& grid, const Write& write, auto append) {
  std::string line;
  for (Square square; square.y < grid.height(); ++square.y) {
    line.clear();
    for (square.x = 0; square.x < grid.width(); ++square.x) append(line, square);
    write(line += '\n');
  }
}

char symbol_at(const Map& map, Square square) {
  return terrain_symbols[static_cast<std::size_t>(map.terrain(square))];
}

/// Closed squares count too, as they have their cost again once they are opened.
bool has_any_cost(const Grid& grid) {
  const std::span<const Weight> weights = GridInternals::weights(grid);
  return std::any_of(weights.begin(), weights.end(),
                     [](Weight weight) { return weight != unit_weight; });
}

/// Whether a letter on each would give these ends back, in the same order.
bool can_mark_ends(const Map& map) {
  const auto can_mark = [&](const std::vector<Square>& ends) {
    return !ends.empty() &&
           std::adjacent_find(ends.begin(), ends.end(), std::not_fn(reads_before)) == ends.end() &&
           std::all_of(ends.begin(), ends.end(), [&](Square end) { return map.grid.is_open(end); });
  };
  const auto is_goal = [&](Square square) {
    return std::binary_search(map.goals.begin(), map.goals.end(), square, reads_before);
  };
  return can_mark(map.starts) && can_mark(map.goals) &&
         std::none_of(map.starts.begin(), map.starts.end(), is_goal);
}

bool is_judge_maze(const Map& map) {
  return !map.has_rules() && map.moves == Moves::orthogonal() && !map.frame &&
         map.grid.cell_size() == 1 && map.grid.cell_size_y() == 1 && !map.georeference &&
         !map.grid.has_heights() && map.radius() == 0 && !map.grid.has_thin_walls() &&
         can_mark_ends(map) && !has_any_cost(map.grid) && !has_any_square(map.unknown, map.grid) &&
         !has_any_square(map.near_wall, map.grid);
}

void write_judge_maze(const Map& map, const Write& write) {
  write(fmt::format("{} {}\n", map.grid.height(), map.grid.width()));
  auto start = map.starts.begin();
  auto goal = map.goals.begin();
  write_rows(map.grid, write, [&](std::string& line, Square square) {
    if (start != map.starts.end() && *start == square) {
      line += 'S';
      ++start;
    } else if (goal != map.goals.end() && *goal == square) {
      line += 'E';
      ++goal;
    } else if (map.grid.is_open(square)) {
      line += '.';
    } else {
      line += symbol_at(map, square);
    }
  });
}

/// Each byte that is not a visible ASCII character, and each percent sign, becomes %XX.
std::string percent_encoded(std::string_view text) {
  std::string word;
  for (const char c : text) {
    const bool is_plain = c > ' ' && c <= '~' && c != '%';
    word += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return word;
}

void write_terrain(const Map& map, const Write& write) {
  const Grid& grid = map.grid;
  if (grid.cell_size() != grid.cell_size_y()) {
    write(fmt::format("cell-size {} {}\n", grid.cell_size(), grid.cell_size_y()));
  } else if (grid.cell_size() != 1) {
    write(fmt::format("cell-size {}\n", grid.cell_size()));
  }
  if (grid.slopes().climb) write(fmt::format("climb {}\n", *grid.slopes().climb));
  if (grid.slopes().hike) write("hike\n");
  if (!map.georeference) return;
  const auto& [left, top, crs, keys] = *map.georeference;
  write(fmt::format("top-left {} {}\n", left, top));
  if (!crs.empty()) write(fmt::format("crs {}\n", percent_encoded(crs)));
  if (!keys.directory.empty()) write(fmt::format("geo-keys {}\n", fmt::join(keys.directory, " ")));
  if (!keys.doubles.empty()) write(fmt::format("geo-doubles {}\n", fmt::join(keys.doubles, " ")));
  if (!keys.text.empty()) write(fmt::format("geo-text {}\n", percent_encoded(keys.text)));
}

void write_settings(const Map& map, const Write& write) {
  write(fmt::format("{}\nsize {}x{}\nmoves {}\ncorner-cutting {}\nstep-cost {}\n", first_line,
                    map.grid.width(), map.grid.height(), to_string(map.moves),
                    to_string(map.moves.corner_cutting()), to_string(map.moves.step_cost())));
  if (const Footprint size = map.moves.footprint(); size != Footprint{})
    write(fmt::format("footprint {}x{}\n", size.width, size.height));
  if (map.levels > 1) write(fmt::format("levels {}\n", map.levels));
  if (const std::optional<Frame>& frame = map.frame) {
    write(fmt::format("frame {} {} {} {}\n", frame->resolution, frame->origin.x, frame->origin.y,
                      frame->yaw));
    if (frame->resolution_y) write(fmt::format("resolution-y {}\n", *frame->resolution_y));
  }
  write_terrain(map, write);
  if (map.radius() > 0) write(fmt::format("radius {}\n", map.radius()));
  for (const Square start : map.starts) write(fmt::format("start {}\n", to_string(start)));
  for (const Square goal : map.goals) write(fmt::format("goal {}\n", to_string(goal)));
}

void write_rules(const rules::Puzzle& puzzle, const Write& write) {
  const Rules& rules = puzzle.rules();
  for (const auto& [name, member] : switches) {
    if (rules.*member) write(fmt::format("{}\n", name));
  }
  for (const auto& [name, member] : character_rules) {
    if (!(rules.*member).empty()) write(fmt::format("{} {}\n", name, rules.*member));
  }
  if (rules.breaks > 0) write(fmt::format("break {}\n", rules.breaks));
  if (rules.turn_cost) write(fmt::format("turn-cost {}\n", *rules.turn_cost));
  if (rules.facing) write(fmt::format("facing {}\n", rules::letter_of(*rules.facing)));

  std::array<std::string, 256> characters;
  for (const rules::NamedCharacter& named : rules::named_characters(rules))
    characters[named.mark] = to_utf8(named.character);
  for (std::size_t index = 0; index < puzzle.marks().size(); ++index) {
    const std::string& character = characters[puzzle.marks()[index]];
    if (!character.empty())
      write(fmt::format("mark {} {}\n", to_string(puzzle.square_at(index)), character));
  }
}

void write_layers(const Map& map, const Write& write) {
  const Grid& grid = map.grid;
  write("squares\n");
  write_rows(grid, write, [&](std::string& line, Square at) { line += symbol_at(map, at); });
  if (has_any_cost(grid)) {
    write("costs\n");
    write_rows(grid, write, [&](std::string& line, Square at) {
      fmt::format_to(std::back_inserter(line), "{}{}", at.x > 0 ? " " : "", grid.cost(at));
    });
  }
  if (grid.has_heights()) {
    write("heights\n");
    write_rows(grid, write, [&](std::string& line, Square at) {
      fmt::format_to(std::back_inserter(line), "{}{}", at.x > 0 ? " " : "", grid.height_at(at));
    });
  }
  if (grid.has_thin_walls()) {
    write("thin-walls\n");
    write_rows(grid, write, [&](std::string& line, Square at) {
      line += thin_wall_symbols[(grid.has_thin_wall(at, at + Step{1, 0}) ? 1 : 0) +
                                (grid.has_thin_wall(at, at + Step{0, 1}) ? 2 : 0)];
    });
  }
  write("end\n");
}

}  // namespace
}  // namespace formats::saved

void write_saved_map(const Map& map, const std::function<void(std::string_view)>& write) {
  namespace saved = formats::saved;
  // Whatever could not be read back is refused before anything is written.
  for (const Square start : map.starts) map.grid.check(start, "start");
  for (const Square goal : map.goals) map.grid.check(goal, "goal");
  const rules::Puzzle puzzle(map);

  if (saved::is_judge_maze(map)) return saved::write_judge_maze(map, write);
  saved::write_settings(map, write);
  saved::write_rules(puzzle, write);
  saved::write_layers(map, write);
}

std::string to_saved_map(const Map& map) {
  std::string text;
  write_saved_map(map, [&](std::string_view line) { text += line; });
  return text;
}

}  // namespace leaper
