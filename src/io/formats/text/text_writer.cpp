#include "leaper/map_writer.hpp"

#include <fmt/format.h>

#include <map>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"
#include "formats/text/preamble.hpp"

namespace leaper {
namespace formats {
namespace {

/// Letters that are not markers, then ideographs, of which there are many.
std::string cost_character(std::size_t index) {
  constexpr std::string_view letters = "abcdfghijklmnopqrtuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ";
  constexpr std::size_t max_costs = 60'000;
  if (index >= max_costs) {
    throw Error(fmt::format("a text map can hold no more than {} different costs", max_costs));
  }
  if (index < letters.size()) return {letters[index]};
  return to_utf8(static_cast<char32_t>(0x20000 + index));
}

class TextWriter {
 public:
  explicit TextWriter(const Map& map) : map_(map) {
    if (map.has_rules())
      throw Error("a text map cannot hold rules or levels; keep the file that it was read from");
    if (map.grid.has_costs()) name_costs();
    place_markers(map.starts, 'S', "start");
    place_markers(map.goals, 'E', "goal");
  }

  void name_moves() {
    if (map_.moves.step_cost() != StepCost::enter) {
      throw Error(
          "a saved map cannot hold mean step costs; save it with StepCost::enter, and ask for the "
          "mean when you search");
    }
    if (map_.moves == Moves::orthogonal()) return;
    version_ = Preamble::version_with_moves;
    preamble_.insert(0, fmt::format("moves {}\ncorner-cutting {}\n", to_string(map_.moves),
                                    to_string(map_.moves.corner_cutting())));
  }

  void add_lines_of_version_3(const std::string& lines) {
    if (lines.empty()) return;
    version_ = Preamble::version_with_frame;
    preamble_ += lines;
  }

  void write(const std::function<void(std::string_view)>& put) const {
    put(heading());
    std::string line;
    for (std::int64_t y = 0; y < map_.grid.height(); ++y) {
      write_row(y, line);
      put(line);
    }
  }

 private:
  std::string heading() const {
    std::string size = fmt::format("{} {}\n", map_.grid.height(), map_.grid.width());
    if (preamble_.empty()) return size;
    return fmt::format("{}{}\n{}{}", Preamble::signature, version_, preamble_, size);
  }

  void write_row(std::int64_t y, std::string& line) const {
    const auto open = map_.grid.row(y);
    line.resize(static_cast<std::size_t>(map_.grid.width()));
    for (std::size_t x = 0; x < line.size(); ++x) line[x] = "#."[open[x / 64] >> x % 64 & 1];
    for (std::size_t x = 0; x < line.size(); ++x) {
      if (map_.magma.contains({static_cast<std::int64_t>(x), y}) && line[x] == '#') line[x] = '!';
    }
    for (auto at = markers_.lower_bound({y, 0}); at != markers_.end() && at->first.first == y;
         ++at) {
      line[static_cast<std::size_t>(at->first.second)] = at->second;
    }
    if (!characters_.empty()) line = with_costs(y, line);
    line += '\n';
  }

  Weight weight(Square square) const {
    return map_.grid.is_open(square) ? GridInternals::weight(map_.grid, square) : unit_weight;
  }

  void name_costs() {
    for (Square square; square.y < map_.grid.height(); ++square.y) {
      for (square.x = 0; square.x < map_.grid.width(); ++square.x) {
        if (weight(square) == unit_weight || characters_.contains(weight(square))) continue;
        const std::string character = cost_character(characters_.size());
        characters_[weight(square)] = character;
        preamble_ += fmt::format("cost {}={}\n", character, map_.grid.cost(square));
      }
    }
  }

  void place_markers(const std::vector<Square>& squares, char marker, std::string_view key) {
    for (const Square square : squares) {
      check_on_map(map_.grid.width(), map_.grid.height(), square, key);
      const bool on_road = map_.grid.is_open(square) && weight(square) == unit_weight;
      if (!on_road || markers_.try_emplace({square.y, square.x}, marker).first->second != marker) {
        preamble_ += fmt::format("{} {}\n", key, to_string(square));
      }
    }
  }

  std::string with_costs(std::int64_t y, const std::string& plain) const {
    std::string line;
    for (std::size_t x = 0; x < plain.size(); ++x) {
      const auto found = characters_.find(weight({static_cast<std::int64_t>(x), y}));
      line += found == characters_.end() ? plain.substr(x, 1) : found->second;
    }
    return line;
  }

  const Map& map_;
  int version_ = 1;  // the oldest that can say it all, so that more programs open the file
  std::string preamble_;
  std::map<Weight, std::string> characters_;
  std::map<std::pair<std::int64_t, std::int64_t>, char> markers_;  // by row, then column
};

/// The frame, and the stretches of unknown space and of squares near a wall. Those are opened in
/// `floor`, so that the rows keep their costs for whoever reads the map with other options.
std::string lines_of_a_robots_map(const Map& map, std::optional<Map>& floor) {
  std::string lines;
  if (const std::optional<Frame>& frame = map.frame) {
    lines = fmt::format("frame {} {} {} {}\n", frame->resolution, frame->origin.x, frame->origin.y,
                        frame->yaw);
  }
  for (Square square; square.y < map.grid.height(); ++square.y) {
    for (square.x = 0; square.x < map.grid.width();) {
      const Square first = square;
      const Terrain terrain = map.terrain(first);
      while (square.x < map.grid.width() && map.terrain(square) == terrain) ++square.x;
      if (terrain != Terrain::unknown && terrain != Terrain::near_wall) continue;

      lines += fmt::format("{} {} {}\n", terrain == Terrain::unknown ? "unknown" : "near-wall",
                           to_string(first), square.x - first.x);
      if (!floor) floor = map;
      for (Square at = first; at != square; ++at.x) floor->grid.set_open(at, true);
    }
  }
  return lines;
}

}  // namespace
}  // namespace formats

void write_text_map(const Map& map, const std::function<void(std::string_view)>& write) {
  formats::TextWriter(map).write(write);
}

std::string to_text(const Map& map) {
  std::string text;
  write_text_map(map, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string to_saved_map(const Map& map) {
  std::optional<Map> floor;
  const std::string lines = formats::lines_of_a_robots_map(map, floor);
  formats::TextWriter writer(floor ? *floor : map);
  writer.name_moves();
  writer.add_lines_of_version_3(lines);
  std::string text;
  writer.write([&](std::string_view piece) { text += piece; });
  return text;
}

}  // namespace leaper
