#include "verify/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/grid_internals.hpp"

namespace leaper {

bool Replay::step_to(Square square) {
  if (!grid_.contains(square)) return refuse(square, "leaves the map");
  const Step step{static_cast<int>(square.x - here_.x), static_cast<int>(square.y - here_.y)};
  return walk({step, 1});
}

bool Replay::follow(const Path& path) {
  const std::vector<Leg> legs = path.legs();
  return std::all_of(legs.begin(), legs.end(), [&](Leg leg) { return walk(leg); });
}

bool Replay::walk(Leg leg) {
  const auto steps = moves_.steps();
  if (std::find(steps.begin(), steps.end(), leg.step) == steps.end()) {
    return refuse(here_ + leg.step, fmt::format("is not among the {} moves", to_string(moves_)));
  }
  WideCost& total = moves_.is_octile() && is_unit_diagonal(leg.step) ? diagonal_ : straight_;
  for (std::int64_t taken = 0; taken < leg.count; ++taken) {
    const Square next = here_ + leg.step;
    if (!can_step(grid_, moves_.corner_cutting(), here_, leg.step)) {
      return refuse(next, grid_.is_open(next) ? "cuts a corner" : "lands on a blocked square");
    }
    const Square other = moves_.step_cost() == StepCost::mean ? here_ : next;
    total += GridInternals::weight(grid_, next) + GridInternals::weight(grid_, other);
    here_ = next;
    ++steps_;
  }
  return true;
}

bool Replay::refuse(Square square, std::string_view reason) {
  fault_ = fmt::format("step {}, from {} to {}, {}", steps_ + 1, to_string(here_),
                       to_string(square), reason);
  return false;
}

double Replay::cost() const {
  // Whole units first, so that a whole cost comes out whole however large it is.
  const auto in_units = [](WideCost weight) {
    constexpr Weight one = 2 * unit_weight;
    const WideCost whole = weight / one;
    return static_cast<double>(whole) + static_cast<double>(weight % one) / one;
  };
  return in_units(straight_) + std::numbers::sqrt2 * in_units(diagonal_);
}

}  // namespace leaper
