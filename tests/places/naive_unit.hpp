#pragma once

// A piece with a footprint, and stepping out, worked out square by square from their definitions.

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>
#include <span>
#include <vector>

#include "leaper/clearance.hpp"
#include "leaper/map.hpp"
#include "support/oracle.hpp"

namespace leaper::test {

/// It serves leapers and lists of steps, on a map of one level without rules.
class NaiveUnit {
 public:
  using Costs = std::map<Square, double>;

  NaiveUnit(const Map& map, Moves moves) : map_(map), grid_(map.grid), moves_(std::move(moves)) {}

  bool fits(Square place) const {
    const std::vector<Square> body = squares_at(place);
    return std::ranges::all_of(body, [&](Square square) {
      return grid_.is_open(square) && std::ranges::none_of(body, [&](Square other) {
               return grid_.has_thin_wall(square, other);
             });
    });
  }

  /// The least cost to each place that can be reached from these, which have costs of their own.
  Costs distances(Costs known) const {
    std::set<Square> waiting;
    for (const auto& [place, cost] : known) waiting.insert(place);
    while (!waiting.empty()) {
      const Square from = waiting.extract(waiting.begin()).value();
      for (const Step step : moves_.steps()) {
        if (!fits(from + step) || !may_pass(from, step, false)) continue;
        const double cost = known[from] + step_cost(from, step);
        const auto [entry, is_new] = known.emplace(from + step, cost);
        if (!is_new && entry->second <= cost * (1 + 1e-13)) continue;
        entry->second = cost;
        waiting.insert(from + step);
      }
    }
    return known;
  }

  /// The exits of a start with their costs, and the number of moves to them.
  std::pair<Costs, std::int64_t> exits(Square start) const {
    Costs layer{{start, 0}};
    for (std::int64_t moves = 0; moves <= grid_.width() + grid_.height() + 8; ++moves) {
      Costs found = layer;
      std::erase_if(found, [&](const auto& entry) { return !fits(entry.first); });
      if (!found.empty()) return {found, moves};
      Costs next;
      for (const auto& [from, cost] : layer) {
        for (const Step step : moves_.steps()) {
          if (!grid_.contains(from + step) || !may_pass(from, step, true)) continue;
          double& least = next.emplace(from + step, no_route).first->second;
          least = std::min(least, cost + step_cost(from, step));
        }
      }
      layer = next;
    }
    return {};
  }

  /// Where routes begin, and what it has cost to get there.
  Costs beginnings(std::span<const Square> starts, bool steps_out) const {
    Costs all;
    for (const Square start : starts) {
      if (!steps_out && !fits(start)) continue;
      for (const auto& [exit, cost] : exits(start).first) {
        double& least = all.emplace(exit, no_route).first->second;
        least = std::min(least, cost);
      }
    }
    return all;
  }

  double least_cost(const Costs& beginnings, std::span<const Square> goals) const {
    const Costs all = distances(beginnings);
    double least = no_route;
    for (const Square goal : goals)
      least = all.contains(goal) ? std::min(least, all.at(goal)) : least;
    return least;
  }

  /// What a route costs move by move, or NaN if a move is illegal.
  double cost_of(const Route& route) const {
    const std::vector<Square> places = route.path.squares();
    double cost = 0;
    for (std::int64_t i = 1; i < std::ssize(places); ++i) {
      const Square from = places[i - 1];
      const Step step{static_cast<int>(places[i].x - from.x),
                      static_cast<int>(places[i].y - from.y)};
      if (std::ranges::count(moves_.steps(), step) == 0 ||
          fits(places[i]) != (i >= route.steps_out) || !may_pass(from, step, i <= route.steps_out))
        return std::nan("");
      cost += step_cost(from, step);
    }
    return cost;
  }

 private:
  std::vector<Square> squares_at(Square place) const {
    std::vector<Square> squares;
    for (int x = 0; x < moves_.footprint().width; ++x) {
      for (int y = 0; y < moves_.footprint().height; ++y) squares.push_back(place + Step{x, y});
    }
    return squares;
  }

  bool may_pass(Square from, Step step, bool is_stepping_out) const {
    const std::vector<Square> before = squares_at(from);
    const std::vector<Square> after = squares_at(from + step);
    const auto is_floor = [&](Square square) {
      return grid_.is_open(square) ||
             (is_stepping_out && map_.terrain(square) == Terrain::near_wall);
    };
    for (const Square square : after) {
      if (std::ranges::count(before, square) > 0) continue;
      if (!is_floor(square) || grid_.has_thin_wall(square, square - step)) return false;
      if (std::ranges::any_of(after, [&](Square at) { return grid_.has_thin_wall(square, at); }))
        return false;
    }
    if (std::abs(step.dx) != 1 || std::abs(step.dy) != 1) return true;
    // Two corners of the box around both places belong to neither.
    const auto [width, height] = moves_.footprint();
    const Square across{step.dx > 0 ? from.x + width : from.x - 1,
                        step.dy > 0 ? from.y : from.y + height - 1};
    const Square along{step.dx > 0 ? from.x : from.x + width - 1,
                       step.dy > 0 ? from.y + height : from.y - 1};
    const int brushed = (is_floor(across) ? 0 : 1) + (is_floor(along) ? 0 : 1);
    return brushed <= static_cast<int>(moves_.corner_cutting());
  }

  double step_cost(Square from, Step step) const {
    const auto dearest = [&](Square place) {
      double cost = 0;
      for (const Square square : squares_at(place))
        cost = grid_.contains(square) ? std::max(cost, grid_.cost(square)) : cost;
      return cost;
    };
    const double entered = dearest(from + step);
    const double length = moves_.is_octile() ? std::hypot(step.dx, step.dy) : 1;
    return length *
           (moves_.step_cost() == StepCost::mean ? (dearest(from) + entered) / 2 : entered);
  }

  const Map& map_;
  const Grid& grid_;
  Moves moves_;
};

/// A small map, its piece, and random changes to both.
class UnitTrial {
 public:
  UnitTrial(std::uint64_t seed, bool may_have_radius)
      : random(seed),
        map(random_grid(random, random.chance(0.1) ? random.between(63, 68) : random.between(3, 11),
                        random.between(3, 7), 0.06)),
        has_costs_(random.chance(0.5)),
        has_thin_walls_(random.chance(0.2)) {
    if (may_have_radius && !has_thin_walls_ && random.chance(0.7))
      keep_clear_of_walls(map, static_cast<double>(random.between(2, 4)) / 2);
    for (int i = 0; i < 12 && (has_costs_ || has_thin_walls_); ++i) edit();
    choose_piece();
  }

  void choose_piece() {
    const std::vector<Moves> pieces{Moves::orthogonal(),
                                    Moves::octile(),
                                    Moves::octile(),
                                    Moves::king(),
                                    Moves::knight() + Moves::orthogonal(),
                                    Moves::from_steps({{1, 0}, {0, 1}, {-1, -1}})};
    map.moves = pieces[has_thin_walls_ ? 0 : random.below(std::ssize(pieces))]
                    .with(static_cast<CornerCutting>(random.below(3)))
                    .with(random.chance(0.3) ? StepCost::mean : StepCost::enter)
                    .with(Footprint{random.between(1, 3), random.between(1, 3)});
  }

  void edit() {
    const Square at = square();
    const Square beside = at + (random.chance(0.5) ? Step{1, 0} : Step{0, 1});
    if (has_thin_walls_ && random.chance(0.4) && map.grid.contains(beside)) {
      map.grid.set_thin_wall(at, beside, random.chance(0.7));
    } else if (has_costs_ && random.chance(0.7)) {
      map.grid.set_cost(at, static_cast<double>(random.below(12)) / 2);
    } else {
      map.grid.set_open(at, random.chance(0.7));
    }
  }

  Square square() { return random_square(random, map.grid); }
  /// A place where the piece fits, if a few tries find one.
  Square place() {
    Square at = square();
    for (int i = 0; i < 8 && !NaiveUnit(map, map.moves).fits(at); ++i) at = square();
    return at;
  }

  Random random;
  Map map;

 private:
  bool has_costs_;
  bool has_thin_walls_;
};

inline bool is_same_cost(double cost, double expected) {
  return cost == expected ||
         (expected != no_route && std::abs(cost - expected) <= 1e-11 * expected);
}

}  // namespace leaper::test
