#pragma once

// The rules as docs/rules.md words them, over the characters of a maze, with no care for speed.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "leaper/leaper.hpp"

namespace leaper::test {

struct NaivePuzzle {
  using Spot = std::array<int, 3>;
  struct State {
    Spot spot;
    std::string keys{};
    std::set<Spot> visited{};
    int broken = 0;
    int time = 0;
    double angle = -1;

    auto tied() const { return std::tie(spot, keys, visited, broken, time, angle); }
    bool operator<(const State& other) const { return tied() < other.tied(); }
  };
  using Successors = std::vector<std::pair<State, double>>;

  /// By level, then row. '2' costs 2, 'h' a half and '0' nothing.
  std::vector<std::vector<std::string>> levels;
  Moves moves = Moves::orthogonal();
  Rules rules{};
  /// Each pair has the upper or left square first.
  std::set<std::pair<Spot, Spot>> thin_walls{};

  int width() const { return static_cast<int>(levels[0][0].size()); }
  int rows() const { return static_cast<int>(levels[0].size()); }
  Square square(Spot spot) const { return {spot[0], spot[2] * rows() + spot[1]}; }
  char at(Spot spot) const {
    const auto [x, y, z] = spot;
    const bool inside =
        x >= 0 && x < width() && y >= 0 && y < rows() && z >= 0 && z < std::ssize(levels);
    return inside ? levels[z][y][x] : '\0';
  }
  std::vector<Spot> all(std::string_view characters) const {
    std::vector<Spot> spots;
    for (int i = 0; i < std::ssize(levels) * width() * rows(); ++i) {
      const Spot spot{i % width(), i / width() % rows(), i / width() / rows()};
      if (has(characters, at(spot))) spots.push_back(spot);
    }
    return spots;
  }

  std::string text() const {
    std::string text = std::to_string(levels.size()) + ' ' + std::to_string(rows()) + ' ' +
                       std::to_string(width()) + '\n';
    for (const auto& level : levels) {
      for (const std::string& row : level) text += row + '\n';
    }
    return text;
  }
  Map map() const {
    const std::string bytes = text();
    Map map = read_map(
        Source::memory(bytes, "maze"),
        {.format = Format::text, .costs = {{"2", 2}, {"h", 0.5}, {"0", 1}}, .rules = rules});
    map.moves = moves;
    for (const Spot spot : all("0")) map.grid.set_cost(square(spot), 0);
    for (const auto& [a, b] : thin_walls) map.grid.set_thin_wall(square(a), square(b), true);
    return map;
  }

  /// The least cost of every state from these starts.
  std::map<State, double> settle(const std::vector<Spot>& starts) {
    flood();
    std::map<State, double> least;
    std::set<std::pair<double, State>> waiting;
    for (const Spot spot : starts) {
      if (const auto state = start(spot)) waiting.emplace(0, *state);
    }
    while (!waiting.empty()) {
      const auto [cost, state] = waiting.extract(waiting.begin()).value();
      if (!least.emplace(state, cost).second) continue;
      for (const auto& [next, price] : successors(state)) {
        if (!least.contains(next)) waiting.emplace(cost + price, next);
      }
    }
    return least;
  }

  bool has_visited_all(const State& state) const {
    return state.visited.size() == all(rules.visit).size();
  }
  bool is_end(const State& state) const {
    const auto [x, y, z] = state.spot;
    const bool on_edge = x == 0 || y == 0 || x == width() - 1 || y == rows() - 1;
    const bool is_goal = rules.to_border ? on_edge && !has("#!", at(state.spot))
                                         : at(state.spot) == 'E' || all("E").empty();
    return is_goal && has_visited_all(state);
  }

  struct Answer {
    double cost = -1;
    std::set<std::vector<Square>> routes{};
    /// Whether there were too many to list.
    bool is_cut = false;
    /// Whether a cheapest route was seen to come back to the same state.
    bool is_endless = false;
  };
  /// -1 without a route.
  double least_cost() { return least_of_ends(settle(all("S"))); }
  /// A route ends at the first goal that it reaches.
  Answer answer() {
    const std::map<State, double> least = settle(all("S"));
    Answer answer{.cost = least_of_ends(least)};
    std::vector<std::vector<State>> waiting;
    for (const Spot spot : all("S")) waiting.push_back({*start(spot)});
    for (int work = 0; answer.cost >= 0 && !waiting.empty() && !(answer.is_cut = work > 1500);
         ++work) {
      const std::vector<State> route = waiting.back();
      waiting.pop_back();
      const State& state = route.back();
      if (is_end(state)) {
        std::vector<Square> squares;
        squares.reserve(route.size());
        for (const State& each : route) squares.push_back(square(each.spot));
        answer.routes.insert(squares);
        answer.is_endless =
            answer.is_endless || std::set(route.begin(), route.end()).size() < route.size();
        continue;
      }
      for (const auto& [next, price] : successors(state)) {
        const double cost = least.at(state) + price;
        if (cost > least.at(next) + 1e-9 || cost > answer.cost + 1e-9) continue;
        // Standing in a state twice is enough to show a round trip.
        if (std::ranges::count(route, next.tied(), &State::tied) < 2)
          waiting.emplace_back(route).push_back(next);
      }
    }
    return answer;
  }

  std::map<Spot, int> covered_at{};

 private:
  static bool has(std::string_view characters, char c) {
    return c != 0 && characters.find(c) != std::string_view::npos;
  }

  double least_of_ends(const std::map<State, double>& least) const {
    double best = -1;
    for (const auto& [state, cost] : least) {
      if (is_end(state) && (best < 0 || cost < best)) best = cost;
    }
    return best;
  }

  /// A step that wraps crosses no thin wall.
  bool crosses_thin_wall(Spot from, Step step) const {
    const Spot to{from[0] + step.dx, from[1] + step.dy, from[2]};
    return thin_walls.contains({std::min(from, to), std::max(from, to)});
  }
  Spot moved(Spot spot, int dx, int dy) const {
    spot = {spot[0] + dx, spot[1] + dy, spot[2]};
    if (rules.wrap)
      spot = {(spot[0] + 8 * width()) % width(), (spot[1] + 8 * rows()) % rows(), spot[2]};
    return spot;
  }
  void flood() {
    for (const Spot spot : all("!")) covered_at[spot] = 0;
    for (int time = 1; rules.spread && time < width() * rows(); ++time) {
      for (const auto& [spot, since] : std::map(covered_at)) {
        for (const Step step : {Step{1, 0}, Step{-1, 0}, Step{0, 1}, Step{0, -1}}) {
          const Spot next = moved(spot, step.dx, step.dy);
          if (at(next) != 0 && at(next) != '#' && !crosses_thin_wall(spot, step))
            covered_at.emplace(next, time);
        }
      }
    }
  }

  bool is_open(const State& state, Spot spot) const {
    const char key = static_cast<char>(at(spot) + 32);
    const bool locked =
        at(spot) >= 'A' && at(spot) <= 'Z' && has(rules.keys, key) && !has(state.keys, key);
    return at(spot) != 0 && !has("#!", at(spot)) && !locked;
  }
  double weight(Spot spot) const {
    if (at(spot) == '0') return 0;
    return at(spot) == '2' ? 2 : at(spot) == 'h' ? 0.5 : 1;
  }
  double price(Spot from, Spot to, Step step) const {
    const double length = moves.is_octile() ? std::hypot(step.dx, step.dy) : 1;
    return length *
           (moves.step_cost() == StepCost::mean ? (weight(from) + weight(to)) / 2 : weight(to));
  }
  bool cuts_corner(const State& state, Spot from, Step step) const {
    if (!moves.is_leaper() || std::abs(step.dx) != 1 || std::abs(step.dy) != 1) return false;
    const int open = (is_open(state, moved(from, step.dx, 0)) ? 1 : 0) +
                     (is_open(state, moved(from, 0, step.dy)) ? 1 : 0);
    return 2 - open > static_cast<int>(moves.corner_cutting());
  }

  void stand(State& state) const {
    const char c = at(state.spot);
    if (has(rules.keys, c) && !has(state.keys, c))
      state.keys.insert(std::lower_bound(state.keys.begin(), state.keys.end(), c), c);
    if (has(rules.visit, c)) state.visited.insert(state.spot);
  }
  static double angle_of(Step step) {
    return std::round(std::atan2(step.dy, step.dx) * 45 / std::atan(1)) + 180;
  }
  std::optional<State> start(Spot spot) const {
    State state{.spot = spot, .angle = rules.facing ? angle_of(*rules.facing) : -1};
    if (!is_open(state, spot)) return std::nullopt;
    stand(state);
    return state;
  }

  void land(State state, Spot spot, double cost, std::optional<Step> step, Successors& out) const {
    if (!is_open(state, spot) && (at(spot) != '#' || ++state.broken > rules.breaks)) return;
    // Past this, time changes nothing: all that will ever be covered is.
    if (rules.spread) state.time = std::min(state.time + 1, width() * rows());
    if (rules.spread && covered_at.contains(spot) && covered_at.at(spot) <= state.time) return;
    if (rules.turn_cost && step) {
      const double turn = std::abs(angle_of(*step) - state.angle);
      if (state.angle >= 0) cost += *rules.turn_cost * std::min(turn, 360 - turn) / 90;
      state.angle = angle_of(*step);
    }
    state.spot = spot;
    stand(state);
    out.emplace_back(state, cost);
  }

  /// Hexagons' steps are from an even row, and from an odd one lie a square further right.
  Spot stepped(Spot from, Step step) const {
    return moved(from, step.dx + (moves.is_hex() && step.dy != 0 ? from[1] % 2 : 0), step.dy);
  }
  void go(const State& state, Step step, Successors& out) const {
    Spot here = state.spot;
    double slid = 0;
    for (int taken = 0; taken < width() * rows(); ++taken) {
      const Spot next = stepped(here, step);
      const bool is_cut = cuts_corner(state, here, step) || crosses_thin_wall(here, step);
      if (!rules.slide && !is_cut) land(state, next, price(state.spot, next, step), step, out);
      if (is_cut || !is_open(state, next)) {
        if (rules.slide && taken > 0) land(state, here, slid, step, out);
        return;
      }
      if (!rules.slide && !moves.rides()) return;
      slid += price(here, next, step);
      here = next;
    }
  }
  Successors successors(const State& state) const {
    Successors out;
    const char c = at(state.spot);
    const std::map<char, Step> arrows{{'^', {0, -1}}, {'v', {0, 1}}, {'<', {-1, 0}}, {'>', {1, 0}}};
    const bool is_arrow = rules.one_way && arrows.contains(c);
    for (const Step step : moves.steps()) {
      if (!is_arrow || step == arrows.at(c)) go(state, step, out);
    }
    for (const int dz : {-1, 1}) {
      const Spot next{state.spot[0], state.spot[1], state.spot[2] + dz};
      if (!is_arrow) land(state, next, price(state.spot, next, {1, 0}), std::nullopt, out);
    }
    for (const Spot exit : has(rules.portal, c) ? all({&c, 1}) : std::vector<Spot>{}) {
      if (exit != state.spot) land(state, exit, 1, std::nullopt, out);
    }
    return out;
  }
};

}  // namespace leaper::test
