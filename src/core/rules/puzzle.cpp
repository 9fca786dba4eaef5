#include "rules/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numeric>

namespace leaper::rules {
namespace {

/// Throws if the rules name a character that the map's reader was not told to mark.
void check_marked(const Rules& rules, const Rules& marked_for) {
  const std::vector<NamedCharacter> marked = named_characters(marked_for);
  for (const NamedCharacter& named : named_characters(rules)) {
    const auto is_same = [&](const NamedCharacter& other) {
      return other.character == named.character && other.mark == named.mark;
    };
    if (std::any_of(marked.begin(), marked.end(), is_same)) continue;
    throw Error(fmt::format("this map was read without that --{}, so it does not know where its "
                            "characters are; give the rule when you read the map",
                            named.option))
        .naming({std::string(named.option)});
  }
}

/// The margin is measured within the map's edges, from walls that never change. It would also shut
/// magma in, so that none could spread.
void check_rules_beside_radius(const Rules& rules) {
  if (!rules.wrap && rules.breaks == 0 && !rules.spread) return;
  const std::string option = rules.wrap ? "wrap" : rules.spread ? "spread" : "break";
  throw Error(fmt::format("--radius does not go with --{}, which changes what is near a wall; "
                          "leave one out",
                          option))
      .naming({"radius", option});
}

/// Whether a square's side is a decimal fraction whose two terms fit integers.
bool is_decimal(Scale scale) {
  return scale.numerator == std::floor(scale.numerator) && scale.numerator < 0x1p63;
}

}  // namespace

Puzzle::Puzzle(const Grid& grid, const Moves& moves)
    : grid_(grid),
      revision_(GridInternals::revision(grid)),
      moves_(moves),
      rows_(static_cast<int>(grid.height())),
      straight_(moves.is_octile() ? straight_length : 1),
      is_mean_(moves.step_cost() == StepCost::mean) {}

Puzzle::Puzzle(const MapView& view) : Puzzle(view.grid(), view.moves()) {
  // With this length for a step, a cost in the map's unit is a whole number, so ties stay exact.
  scale_ = view.units().scale;
  const bool is_exact = scale_.numerator == std::round(scale_.numerator);
  if (!moves_.is_octile()) {
    straight_ = is_exact && scale_.numerator < straight_length
                    ? static_cast<std::int64_t>(scale_.numerator)
                    : straight_length;
    unit_.one = 2 * unit_weight * straight_;
  }
  if (view.map() == nullptr) return;

  const Map& map = *view.map();
  check_rules(map.rules);
  if (map.radius() > 0) check_rules_beside_radius(map.rules);
  if (map.marked_for) check_marked(map.rules, *map.marked_for);
  if (map.levels < 1 || grid_.height() % map.levels != 0) {
    throw Error(fmt::format("a grid of {} rows cannot hold {} levels of one size", grid_.height(),
                            map.levels));
  }
  check_marks_fit(map.marks.size(), grid_);
  map_ = &map;
  rules_ = map.rules;
  roles_ = Roles(rules_);
  marks_ = map.marks;
  stamps_ = stamps_of(map);
  levels_ = static_cast<int>(map.levels);
  rows_ /= levels_;
}

bool Puzzle::describes(const MapView& view) const {
  if (view.units().scale != scale_) return false;
  if (map_ == nullptr) return true;
  // Assigning another map breaks the grid's log of edits, and so does setting a radius.
  return GridInternals::replay_edits(grid_, revision_, [](Square /*square*/) {}) &&
         map_->rules == rules_ && map_->levels == levels_ && map_->marks.data() == marks_.data() &&
         stamps_of(*map_) == stamps_;
}

Puzzle::Stamps Puzzle::stamps_of(const Map& map) {
  // Only these two rules ask why a square is blocked.
  if (!map.rules.spread && map.rules.breaks == 0) return {map.marks.stamp()};
  return {map.marks.stamp(), map.magma.stamp(), map.unknown.stamp(), map.near_wall.stamp()};
}

Puzzle Puzzle::with_exact_ties(double most) const {
  const Weight turn = to_weight(rules_.turn_cost.value_or(0));
  const Weight portal = rules_.portal.empty() ? 0 : unit_weight;
  const Weight divisor = std::gcd(turn, portal);
  if (divisor == 0 || scale_.is_one()) return *this;

  // Lengths may grow until the dearest move costs what one onto the dearest possible square does.
  const WideCost dearest = std::max({fixed_cost(std::max(turn, portal)), cost_of(unit_weight),
                                     cost_of(GridInternals::greatest_weight(grid_))});
  auto factor = static_cast<std::int64_t>(
      std::clamp<WideCost>(cost_of(to_weight(Grid::max_cost)) / dearest, 1, unit_weight));

  if (is_decimal(scale_)) {
    // The divisor's cost is a fraction, and this is its denominator in lowest terms.
    const auto numerator = static_cast<std::int64_t>(scale_.numerator);
    const WideCost dividend = WideCost{divisor} * static_cast<std::int64_t>(scale_.denominator);
    const auto rest = static_cast<std::int64_t>(dividend % numerator * straight_ % numerator);
    const std::int64_t needed = numerator / std::gcd(numerator, rest);
    // It takes that many halves of the divisor to tie with any steps, so a cheaper route is safe.
    if (needed > factor &&
        static_cast<double>(WideCost{needed} * divisor) <= 2 * most * unit_weight) {
      throw Error(
          "beside squares that cost this much, a turn or a portal is rounded in this map's unit, "
          "so "
          "ties cannot be counted; lower the greatest cost");
    }
    factor = std::min(factor, needed);
  }

  Puzzle finer = *this;
  finer.straight_ *= factor;
  finer.diagonal_ *= factor;
  finer.fixed_divisor_ = divisor;
  return finer;
}

WideCost Puzzle::fixed_cost(Weight weight) const {
  if (scale_.is_one()) return cost_of(weight);
  if (fixed_divisor_ == 0) return nearest_cost(weight);
  return weight / fixed_divisor_ * nearest_cost(fixed_divisor_);
}

WideCost Puzzle::nearest_cost(Weight weight) const {
  const double half =
      static_cast<double>(WideCost{weight} * straight_) / scale_.numerator * scale_.denominator;
  constexpr double most = 0x1p91;  // as for the dearest step, so that no sum overflows
  if (half > most)
    throw Error("a turn or a portal costs more than 10^9 squares of this map; give a smaller cost");
  if (!is_decimal(scale_)) return 2 * static_cast<WideCost>(std::round(half));

  // A side that was written in decimals is exact, so a cost of whole squares must tie with them.
  const auto numerator = static_cast<std::int64_t>(scale_.numerator);
  const WideCost dividend = WideCost{weight} * static_cast<std::int64_t>(scale_.denominator);
  const WideCost rest = (dividend % numerator * straight_ + numerator / 2) / numerator;
  return 2 * (dividend / numerator * straight_ + rest);
}

std::vector<Square> Puzzle::squares_marked(const MarkSet& wanted) const {
  std::vector<Square> squares;
  if (wanted.none()) return squares;
  // Most squares have no mark, so whole blocks of them are passed over at once.
  constexpr std::array<Mark, 256> unmarked{};
  for (std::size_t first = 0; first < marks_.size(); first += unmarked.size()) {
    const std::size_t count = std::min(unmarked.size(), marks_.size() - first);
    if (std::memcmp(&marks_[first], unmarked.data(), count) == 0) continue;
    for (std::size_t index = first; index < first + count; ++index) {
      if (wanted[marks_[index]]) squares.push_back(square_at(index));
    }
  }
  return squares;
}

Terrain Puzzle::terrain(Square square) const {
  if (map_) return map_->terrain(square);
  return grid_.is_open(square) ? Terrain::open : Terrain::wall;
}

std::uint64_t Puzzle::magma_word(Square first) const {
  return map_ ? map_->magma.word_at(first) & ~grid_.row(first.y)[first.x / 64] : 0;
}

std::uint64_t Puzzle::rock_word(Square first) const {
  const std::uint64_t other = map_ ? map_->magma.word_at(first) | map_->unknown.word_at(first) |
                                         map_->near_wall.word_at(first)
                                   : 0;
  return ~(grid_.row(first.y)[first.x / 64] | other);
}

bool Puzzle::has_equal_moves() const {
  const Weight least = GridInternals::least_weight(grid_);
  const bool breaks_cost_alike = rules_.breaks == 0 || least == unit_weight;
  const bool portals_cost_alike =
      rules_.portal.empty() || fixed_cost(unit_weight) == cost_of(least);
  return least == GridInternals::greatest_weight(grid_) && !moves_.is_octile() && !rules_.slide &&
         rules_.turn_cost.value_or(0) == 0 && breaks_cost_alike && portals_cost_alike;
}

}  // namespace leaper::rules
