#include "formats/text/preamble.hpp"

#include <algorithm>
#include <utility>

#include "formats/images/border_gaps.hpp"
#include "formats/readers.hpp"
#include "formats/saved/saved_map.hpp"
#include "formats/strings.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {
namespace {

constexpr std::string_view signature = "leaper map ";

/// The first version to have a key; 0 for any other word.
int version_of_key(std::string_view key) {
  if (is_among(key, "cost start goal")) return 1;
  if (is_among(key, "moves corner-cutting")) return 2;
  return is_among(key, "frame unknown near-wall") ? 3 : 0;
}

}  // namespace

bool Preamble::begins(std::string_view text) { return trim(text).starts_with(signature); }

Preamble::Preamble(Input& input, ReadOptions options) : options_(std::move(options)) {
  if (!begins(sample_of(input))) return;
  const std::string_view written = trim(*input.filled_line()).substr(signature.size() - 1);
  const auto version = to_integer(trim(written));
  if (!version) return;  // a title that happens to begin so
  if (*version < 1 || *version > 3) {
    throw refusal(input.at(trim(written)), "this map is of version {}, which needs a newer leaper",
                  *version);
  }
  for (input.next_line(); input.filled_line(); input.next_line()) {
    std::string_view value = *input.line();
    const std::string key(take_field(value));
    if (version_of_key(key) == 0) return;
    const Location where = input.at(value = trim(value));
    if (*version < version_of_key(key)) {
      throw refusal(where, "a map of version {} has no '{}'; begin the file with '{}{}'", *version,
                    key, signature, version_of_key(key));
    }
    if (is_among(key, "moves corner-cutting frame") &&
        std::ranges::count(entries_, key, &Entry::key) > 0) {
      throw refusal(where, "'{}' is given twice; keep one", key);
    }
    entries_.push_back({key, std::string(value), where});
    if (key != "cost") continue;
    const auto rule = at_place(where, [&] { return parse_cost_rule(value); });
    if (options_.wall.find(rule.first) == npos) options_.costs.insert(rule);
  }
}

/// A stretch is squares of a row, from a first to the right, that are drawn as open but are closed.
void Preamble::close_stretch(const Entry& entry, Map& map) const {
  const auto fields = split_fields(entry.value, 4);
  if (fields.size() != 3)
    throw refusal("give a first square and a length, as in '{} 3,4 10'", entry.key);
  const Square first{parse_integer(fields[0], "X"), parse_integer(fields[1], "Y")};
  const std::int64_t length = parse_integer(fields[2], "length");
  map.grid.check(first, "square");
  if (const std::int64_t room = map.grid.width() - first.x; length < 1 || length > room) {
    throw refusal("the length {} does not fit the row; give 1 to {}", length, room);
  }
  if (entry.key == "unknown" && options_.unknown_is_open) return;
  for (Square square = first; square.x < first.x + length; ++square.x) {
    if (!map.grid.is_open(square)) continue;
    map.grid.set_open(square, false);
    (entry.key == "unknown" ? map.unknown : map.near_wall).insert(square);
  }
}

void Preamble::apply(Map& map) const {
  CornerCutting corner_rule = CornerCutting::none;
  map.unknown = map.near_wall = SquareSet(map.grid.width());
  for (const Entry& entry : entries_) {
    at_place(entry.where, [&] {
      if (entry.key == "moves") map.moves = Moves::parse(entry.value);
      if (entry.key == "corner-cutting") corner_rule = parse_corner_cutting(entry.value);
      if (entry.key == "frame") map.frame = saved::parse_frame(entry.value);
      if (is_among(entry.key, "unknown near-wall")) close_stretch(entry, map);
      if (!is_among(entry.key, "start goal")) return;
      const Square end = parse_square(entry.value);
      map.grid.check(end, entry.key);
      (entry.key == "start" ? map.starts : map.goals).push_back(end);
    });
  }
  map.moves = map.moves.with(corner_rule);
  if (map.frame) map.frame->rows = map.grid.height();
  if (entries_.empty()) return;
  std::ranges::sort(map.starts, reads_before);
  std::ranges::sort(map.goals, reads_before);
}

}  // namespace leaper::formats
