#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/saved/saved_map.hpp"
#include "formats/strings.hpp"
#include "leaper/clearance.hpp"
#include "leaper/values.hpp"
#include "rules/puzzle.hpp"

namespace leaper::formats::saved {
namespace {

/// Removes the first word of a line, and returns it.
std::string_view take_word(std::string_view& line) {
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  line = trim(line.substr(word.size()));
  return word;
}

/// The lines above the layers. They may come in any order.
class Settings {
 public:
  explicit Settings(Input& input) {
    for (; input.line(); input.next_line()) {
      std::string_view value = trim(*input.line());
      if (value == "squares") return;
      if (value.empty()) continue;
      const Location where = input.at(value);
      const std::string key(take_word(value));
      lines_[key].push_back({std::string(value), where});
    }
    throw Error("this saved map is cut short before its squares; save it again", input.at(0));
  }

  /// Passes the value of each line with this key to `use`, and gives any Error that line's place.
  void take_each(std::string_view key, auto use) {
    const auto found = lines_.extract(std::string(key));
    if (!found) return;
    for (const Line& line : found.mapped()) at_place(line.where, [&] { use(line.value); });
  }
  /// The same for a key that may come only once.
  void take(std::string_view key, auto use) {
    bool is_first = true;
    take_each(key, [&](std::string_view value) {
      if (!std::exchange(is_first, false)) throw refusal("'{}' is given twice; keep one", key);
      use(value);
    });
  }

  void refuse_the_rest() const {
    if (lines_.empty()) return;
    const auto& [key, lines] = *lines_.begin();
    throw refusal(lines.front().where, "a saved map has no setting {}; remove this line",
                  quote(key));
  }

 private:
  struct Line {
    std::string value;
    Location where;
  };

  std::map<std::string, std::vector<Line>> lines_;
};

/// Passes the layer's name, and calls read_row(y, line) for each of its rows.
void read_layer(Input& input, Size size, auto read_row) {
  input.next_line();
  for (std::int64_t y = 0; y < size.height; ++y, input.next_line()) {
    if (!input.line()) throw Error("this saved map is cut short; save it again", input.at(0));
    at_place(input.at(input.line_number()), [&] { read_row(y, trim(*input.line())); });
  }
}

/// Calls visit(square, index of its symbol) for each square of a layer of symbols.
void read_symbols(Input& input, Size size, std::string_view symbols, auto visit) {
  read_layer(input, size, [&](std::int64_t y, std::string_view row) {
    if (std::ssize(row) != size.width || row.find_first_not_of(symbols) != npos)
      throw refusal("this row must have {} symbols from '{}'", size.width, symbols);
    for (std::int64_t x = 0; x < size.width; ++x) visit(Square{x, y}, symbols.find(row[x]));
  });
}

/// Memory is taken only as the rows arrive, whatever size the file claims.
Map read_squares(Input& input, Size size, bool unknown_is_open) {
  std::array<SquareSet, terrain_symbols.size()> sets;
  sets.fill(SquareSet(size.width));
  const auto set_of = [&](Terrain terrain) -> SquareSet& {
    return sets[static_cast<std::size_t>(terrain)];
  };
  std::vector<std::uint64_t> open;
  read_symbols(input, size, terrain_symbols, [&](Square square, std::size_t symbol) {
    if (square.x % 64 == 0) open.push_back(0);
    const auto terrain = static_cast<Terrain>(symbol);
    if (terrain == Terrain::open || (terrain == Terrain::unknown && unknown_is_open)) {
      open.back() |= std::uint64_t{1} << square.x % 64;
    } else if (terrain != Terrain::wall) {
      set_of(terrain).insert(square);
    }
  });
  Map map(Grid::from_bits(size.width, size.height, std::move(open)));
  map.magma = std::move(set_of(Terrain::magma));
  map.unknown = std::move(set_of(Terrain::unknown));
  map.near_wall = std::move(set_of(Terrain::near_wall));
  return map;
}

/// A layer of costs or of heights, in billionths. `noun` says which.
std::vector<Weight> read_numbers(Input& input, const Grid& grid, const std::string& noun,
                                 Weight (*convert)(double)) {
  const std::string role = "the " + noun;
  std::vector<Weight> numbers;
  read_layer(input, {grid.width(), grid.height()}, [&](std::int64_t y, std::string_view row) {
    while (!row.empty()) numbers.push_back(convert(parse_number(take_word(row), role)));
    if (std::ssize(numbers) != (y + 1) * grid.width())
      throw Error(fmt::format("this row must have {} {}s", grid.width(), noun));
  });
  return numbers;
}

void read_thin_walls(Input& input, Grid& grid) {
  read_symbols(input, {grid.width(), grid.height()}, thin_wall_symbols,
               [&](Square square, std::size_t sides) {
                 if (sides & 1) grid.set_thin_wall(square, square + Step{1, 0}, true);
                 if (sides & 2) grid.set_thin_wall(square, square + Step{0, 1}, true);
               });
}

void read_other_layers(Input& input, Grid& grid) {
  const auto is_next = [&](std::string_view name) {
    while (input.line() && trim(*input.line()).empty()) input.next_line();
    return input.line() && trim(*input.line()) == name;
  };
  if (is_next("costs"))
    GridInternals::store_weights(grid, read_numbers(input, grid, "cost", to_weight));
  if (is_next("heights"))
    GridInternals::store_heights(grid, read_numbers(input, grid, "height", to_height));
  if (is_next("thin-walls")) read_thin_walls(input, grid);
  if (!is_next("end")) {
    throw Error("this saved map is cut short, or has too many rows: 'end' should come here",
                input.at(input.line_number()));
  }
  input.next_line();
  is_next("");
  if (input.line()) {
    throw Error("a saved map stops at 'end'; put what follows in a file of its own",
                input.at(input.line_number()));
  }
}

/// A rule that the caller gives takes the place of the file's.
Rules take_rules(Settings& settings, const Rules& given) {
  Rules rules;
  for (const auto& [name, member] : switches) {
    settings.take(name, [&, member = member](std::string_view value) {
      if (!value.empty()) throw Error("this rule takes no value; write its name alone");
      rules.*member = true;
    });
    if (member != &Rules::one_way) rules.*member |= given.*member;
  }
  for (const auto& [name, member] : character_rules) {
    settings.take(name, [&, member = member](std::string_view value) { rules.*member = value; });
  }
  settings.take("break",
                [&](std::string_view value) { rules.breaks = parse_integer(value, "the count"); });
  settings.take("turn-cost",
                [&](std::string_view value) { rules.turn_cost = parse_number(value, "the cost"); });
  settings.take("facing", [&](std::string_view value) { rules.facing = parse_facing(value); });
  if (given.breaks > 0) rules.breaks = given.breaks;
  if (given.turn_cost) rules.turn_cost = given.turn_cost;
  if (given.facing) rules.facing = given.facing;
  return rules;
}

void take_marks(Settings& settings, Map& map) {
  std::map<std::string, rules::Mark, std::less<>> marks;
  for (const rules::NamedCharacter& named : rules::named_characters(map.rules))
    marks[to_utf8(named.character)] = named.mark;
  settings.take_each("mark", [&](std::string_view value) {
    const Square square = parse_square(take_word(value));
    map.grid.check(square, "square");
    const auto mark = marks.find(value);
    if (mark == marks.end())
      throw refusal("no rule of this map names {}; remove this line", quote(value));
    map.set_mark(square, mark->second);
  });
  map.marked_for = map.rules;
}

/// The caller may add a rule only for characters whose squares the file records.
void add_rules_of_characters(Map& map, const Rules& given, const Location& where) {
  for (const auto& [name, member] : character_rules) {
    if (!(given.*member).empty()) map.rules.*member = given.*member;
  }
  map.rules.one_way |= given.one_way;
  at_place(where, [&] { return rules::Puzzle(map); });
  if (given.to_border) map.goals.clear();
}

void take_piece_and_unit(Settings& settings, Map& map) {
  Moves& moves = map.moves;
  settings.take("moves", [&](std::string_view value) { moves = Moves::parse(value); });
  settings.take("corner-cutting",
                [&](std::string_view value) { moves = moves.with(parse_corner_cutting(value)); });
  settings.take("step-cost",
                [&](std::string_view value) { moves = moves.with(parse_step_cost(value)); });
  settings.take("footprint", [&](std::string_view value) {
    const Size size = parse_size(value);
    moves = moves.with(Footprint{size.width, size.height});
  });
  settings.take("levels",
                [&](std::string_view value) { map.levels = parse_integer(value, "the count"); });
  settings.take("cell-size", [&](std::string_view value) {
    const double across = parse_number(take_word(value), "the size");
    map.grid.set_cell_size(across, value.empty() ? across : parse_number(value, "the size"));
  });
  settings.take("frame", [&](std::string_view value) {
    map.frame = parse_frame(value);
    map.frame->rows = map.grid.height();
  });
  if (!map.frame) return;
  settings.take("resolution-y", [&](std::string_view value) {
    map.frame->resolution_y = parse_number(value, "the size");
    map.units();  // which throws unless it is the grid's
  });
}

void take_slopes(Settings& settings, Grid& grid) {
  settings.take(
      "climb", [&](std::string_view value) { grid.set_slopes({parse_number(value, "the rise")}); });
  settings.take("hike", [&](std::string_view value) {
    if (!value.empty()) throw Error("this setting takes no value; write its name alone");
    grid.set_slopes({grid.slopes().climb, true});
  });
}

std::string percent_decoded(std::string_view word) {
  std::string text;
  for (std::size_t i = 0; i < word.size(); ++i) {
    auto byte = static_cast<unsigned char>(word[i]);
    if (byte == '%') {
      const std::string_view digits = word.substr(i + 1, 2);
      const char* const end =
          std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
      if (end - digits.data() != 2) throw Error("two hexadecimal digits must follow each %");
      i += 2;
    }
    text += static_cast<char>(byte);
  }
  return text;
}

void take_georeference(Settings& settings, Map& map) {
  settings.take("top-left", [&](std::string_view value) {
    const double left = parse_number(take_word(value), "X");
    map.georeference = {left, parse_number(value, "Y")};
  });
  if (!map.georeference) return;
  GeoKeys& keys = map.georeference->keys;
  settings.take("crs",
                [&](std::string_view value) { map.georeference->crs = percent_decoded(value); });
  settings.take("geo-keys", [&](std::string_view value) {
    while (!value.empty()) {
      const std::int64_t number = parse_integer(take_word(value), "the key");
      if (number < 0 || number > UINT16_MAX) throw Error("each key lies between 0 and 65535");
      keys.directory.push_back(static_cast<std::uint16_t>(number));
    }
  });
  settings.take("geo-doubles", [&](std::string_view value) {
    while (!value.empty()) keys.doubles.push_back(parse_number(take_word(value), "the number"));
  });
  settings.take("geo-text", [&](std::string_view value) { keys.text = percent_decoded(value); });
}

void take_ends(Settings& settings, std::string_view key, const Grid& grid,
               std::vector<Square>& ends) {
  settings.take_each(key, [&](std::string_view value) {
    ends.push_back(parse_square(value));
    grid.check(ends.back(), key);
  });
}

}  // namespace

Frame parse_frame(std::string_view text) {
  constexpr double far = 1e9;
  std::vector<double> parts;
  while (!text.empty()) parts.push_back(parse_number(take_word(text), "frame's number"));
  const auto is_near = [](double part) { return std::abs(part) <= far; };
  if (parts.size() != 4 || parts[0] < 1 / far ||
      !std::all_of(parts.begin(), parts.end(), is_near)) {
    throw Error(
        "a frame is a positive resolution, then the origin's x, y and yaw, none past 10^9, as in "
        "'frame 0.05 -7.5 2 0'");
  }
  return {parts[0], {parts[1], parts[2]}, parts[3]};
}

Map read(Input& input, const ReadOptions& options) {
  while (trim(input.line().value_or(first_line)).empty()) input.next_line();
  input.next_line();
  Settings settings(input);
  Size size;
  settings.take("size", [&](std::string_view value) { size = parse_size(value); });
  if (size.width == 0) throw Error("this saved map has no size; add 'size WxH'", input.at(0));
  check_grid_size(size.width, size.height, input.at(0));

  Map map = read_squares(input, size, options.unknown_is_open);
  read_other_layers(input, map.grid);
  take_piece_and_unit(settings, map);
  take_slopes(settings, map.grid);
  take_georeference(settings, map);
  take_ends(settings, "start", map.grid, map.starts);
  take_ends(settings, "goal", map.grid, map.goals);
  map.rules = take_rules(settings, options.rules);
  at_place(input.at(0), [&] { return rules::Puzzle(map); });
  take_marks(settings, map);
  add_rules_of_characters(map, options.rules, input.at(0));
  settings.take("radius", [&](std::string_view value) {
    keep_clear_of_walls(map, parse_number(value, "the radius"));
  });
  settings.refuse_the_rest();
  return map;
}

}  // namespace leaper::formats::saved
