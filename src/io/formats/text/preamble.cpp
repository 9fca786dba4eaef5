#include "formats/text/preamble.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/images/border_gaps.hpp"
#include "formats/saved/saved_map.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {
namespace {

/// The first version to have a key; 0 for any other word.
int version_of_key(std::string_view key) {
  if (key == "cost" || key == "start" || key == "goal") return 1;
  if (key == "moves" || key == "corner-cutting") return Preamble::version_with_moves;
  if (key == "frame" || key == "unknown" || key == "near-wall") return Preamble::version_with_frame;
  return 0;
}

template <class T>
void set_once(std::optional<T>& setting, std::string_view key, T value) {
  if (setting) throw Error(fmt::format("'{}' is given twice; keep one", key));
  setting = std::move(value);
}

}  // namespace

Preamble::Preamble(Input& input, ReadOptions options) : options_(std::move(options)) {
  {
    const Input::Lookahead lookahead(input);
    const auto first = input.filled_line();
    if (!first || !trim(*first).starts_with(signature)) return;
  }
  const std::string_view written = trim(*input.filled_line()).substr(signature.size());
  if (!to_integer(written)) return;  // a title that happens to begin so
  version_ = *to_integer(written);
  if (version_ < 1 || version_ > version_with_frame) {
    throw Error(fmt::format("this map is of version {}, which needs a newer leaper", written),
                input.at(written));
  }
  do {
    input.next_line();
  } while (input.filled_line() && read_line(input));
}

bool Preamble::read_line(Input& input) {
  std::string_view value = *input.line();
  const std::string_view key = take_field(value);
  if (version_of_key(key) == 0) return false;
  value = trim(value);
  const Location where = input.at(value);
  at_place(where, [&] { read_entry(key, value, where); });
  return true;
}

void Preamble::read_entry(std::string_view key, std::string_view value, const Location& where) {
  if (version_ < version_of_key(key)) {
    throw Error(fmt::format("a map of version {} has no '{}'; begin the file with '{}{}'", version_,
                            key, signature, version_of_key(key)));
  }
  if (key == "start" || key == "goal") {
    markers_.push_back({parse_square(value), key == "start", where});
  } else if (key == "cost") {
    const auto rule = parse_cost_rule(value);
    if (options_.wall.find(rule.first) == npos) options_.costs.insert(rule);
  } else if (key == "moves") {
    set_once(moves_, key, Moves::parse(value));
  } else if (key == "corner-cutting") {
    set_once(corner_rule_, key, parse_corner_cutting(value));
  } else if (key == "frame") {
    set_once(frame_, key, saved::parse_frame(value));
  } else {
    const auto fields = split_fields(value, 4);
    if (fields.size() != 3) {
      throw Error(fmt::format("give a first square and a length, as in '{} 3,4 10'", key));
    }
    stretches_.push_back({{parse_integer(fields[0], "X"), parse_integer(fields[1], "Y")},
                          parse_integer(fields[2], "length"),
                          key == "unknown",
                          where});
  }
}

void Preamble::close(const Stretch& stretch, Map& map) const {
  map.grid.check(stretch.first, "square");
  const std::int64_t room = map.grid.width() - stretch.first.x;
  if (stretch.length < 1 || stretch.length > room) {
    throw Error(
        fmt::format("the length {} does not fit the row; give 1 to {}", stretch.length, room));
  }
  if (stretch.is_unknown && options_.unknown_is_open) return;
  for (Square square = stretch.first; square.x < stretch.first.x + stretch.length; ++square.x) {
    if (!map.grid.is_open(square)) continue;
    map.grid.set_open(square, false);
    (stretch.is_unknown ? map.unknown : map.near_wall).insert(square);
  }
}

void Preamble::apply(Map& map) const {
  map.moves = moves_.value_or(map.moves).with(corner_rule_.value_or(CornerCutting::none));
  map.frame = frame_;
  if (map.frame) map.frame->rows = map.grid.height();
  map.unknown = map.near_wall = SquareSet(map.grid.width());
  for (const Stretch& stretch : stretches_) at_place(stretch.where, [&] { close(stretch, map); });
  if (markers_.empty()) return;
  for (const Marker& marker : markers_) {
    at_place(marker.where, [&] {
      check_on_map(map.grid.width(), map.grid.height(), marker.square,
                   marker.is_start ? "start" : "goal");
    });
    (marker.is_start ? map.starts : map.goals).push_back(marker.square);
  }
  std::sort(map.starts.begin(), map.starts.end(), reads_before);
  std::sort(map.goals.begin(), map.goals.end(), reads_before);
}

}  // namespace leaper::formats
