#pragma once

// Keyword arguments. To add one, give it a row in its table in keywords.cpp, and a line in the
// matching TypedDict of python/leaper/_types.py.

#include <algorithm>

#include "coordinates.hpp"
#include "leaper/field.hpp"
#include "leaper/judge.hpp"
#include "leaper/read.hpp"

namespace leaper::python {

/// A piece as the caller wrote it. Comparing these is quicker than parsing them.
struct Piece {
  std::optional<std::string> moves{};
  std::optional<CornerCutting> corner_cutting{};
  std::optional<StepCost> step_cost{};
  std::optional<Footprint> footprint{};

  /// What was left out comes from the map's own piece, or is the knight's on a board.
  Moves on(const Map& map) const { return instead_of(map.moves); }
  Moves on(const Board& /*board*/) const { return instead_of(Moves::knight()); }
  Moves instead_of(const Moves& usual) const;
  MapView view(const Map& map) const { return {map, on(map)}; }

  bool operator==(const Piece&) const = default;
};

/// The keyword arguments of a search, which must outlive it.
struct Request {
  Request(const nb::dict& keywords, const Coordinates& of_place);

  /// Returns work(options), without the GIL unless the options call Python.
  auto run(auto work) {
    WithoutGil released(calls_python);
    options.poll = released.poller();
    return work(options);
  }

  Coordinates coordinates;
  Piece piece;
  SearchOptions options{.threads = 0};
  bool calls_python = false;
};

/// What a map can be given besides its squares, its piece and its rules.
struct MapSettings {
  std::optional<Frame> frame{};
  std::optional<double> cell_size{};
  std::optional<double> radius{};
  std::optional<double> climb{};
  std::optional<bool> hike{};
  /// These can be read only once the frame is known.
  nb::handle starts{};
  nb::handle goals{};
  nb::handle magma{};
};

template <class Target>
struct Keyword {
  std::string_view name;
  void (*set)(Target& target, Value value);
};
template <class Target>
using Keywords = std::vector<Keyword<Target>>;

const Keywords<Piece>& keywords_of(const Piece& /*target*/);
const Keywords<Request>& keywords_of(const Request& /*target*/);
const Keywords<FieldOptions>& keywords_of(const FieldOptions& /*target*/);
const Keywords<Rules>& keywords_of(const Rules& /*target*/);
const Keywords<ReadOptions>& keywords_of(const ReadOptions& /*target*/);
const Keywords<MapSettings>& keywords_of(const MapSettings& /*target*/);
const Keywords<JudgeOptions>& keywords_of(const JudgeOptions& /*target*/);

/// Stores each keyword in the target whose table has it. None leaves a default as it is.
/// Raises a TypeError for a keyword that no table has.
template <class... Targets>
void read_keywords(const nb::dict& keywords, Targets&... targets) {
  for (const auto item : keywords) {
    const Value key{item.first, "an option"};
    const Value value{item.second, key.text()};
    const auto store = [&](auto& target) {
      const auto& table = keywords_of(target);
      const auto found = std::find_if(table.begin(), table.end(),
                                      [&](const auto& row) { return row.name == value.name; });
      if (found != table.end() && !value.object.is_none()) found->set(target, value);
      return found != table.end();
    };
    if ((store(targets) || ...)) continue;

    std::string names;
    const auto list = [&](auto& target) {
      for (const auto& keyword : keywords_of(target))
        names.append(names.empty() ? "one of " : ", ").append(keyword.name);
    };
    (list(targets), ...);
    key.refuse(names);
  }
}

// The reverse: keywords that give the same piece, or the same rules.

nb::dict to_keywords(const Moves& moves);
nb::dict to_keywords(const Rules& rules);

/// 0 takes one thread for each core. Work that calls Python gets one thread.
int thread_count(nb::handle threads, bool calls_python = false);
std::uint64_t to_seed(Value value);
Size to_size(Value value);
Footprint to_footprint(Value value);

}  // namespace leaper::python
