// The knight's exercise: its cases, how they shrink, and the usual mistakes.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <optional>
#include <queue>
#include <sstream>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "judge/problem.hpp"
#include "leaper/knight.hpp"

namespace leaper::judging {
namespace {

std::string target_text(Square target) { return fmt::format("{} {}\n", target.x, target.y); }

Square read_target(const std::string& input) {
  Square target;
  std::istringstream(input) >> target.x >> target.y;
  return target;
}

/// Nearer targets are smaller, and at one distance those with fewer minus signs.
auto size_of_target(Square target) {
  const std::int64_t dx = std::abs(target.x);
  const std::int64_t dy = std::abs(target.y);
  return std::tuple(std::max(dx, dy), dx + dy, target.y < 0, target.x < 0, dy);
}

/// Every target within ±reach, the smallest first.
std::vector<Square> targets_within(std::int64_t reach) {
  std::vector<Square> targets;
  for (std::int64_t x = -reach; x <= reach; ++x) {
    for (std::int64_t y = -reach; y <= reach; ++y) targets.push_back({x, y});
  }
  std::sort(targets.begin(), targets.end(),
            [](Square a, Square b) { return size_of_target(a) < size_of_target(b); });
  return targets;
}

/// The exceptions to every formula lie within ±2, and a board cut too close shows within ±4.
const std::vector<Square>& small_targets() {
  static const std::vector<Square> targets = targets_within(4);
  return targets;
}

/// Each kind of target comes four times in a row, once for each quadrant.
Square far_target(std::int64_t number, std::int64_t range, Random& random) {
  constexpr std::int64_t kinds = 8;
  const std::int64_t kind = number / 4 % kinds;
  // The first round goes to the ends of the range, where arrays that are too small overflow.
  const std::int64_t far = number < 4 * kinds ? range : random.between(1, range);
  Square target{random.between(0, range), random.between(0, range)};
  if (kind == 1) target = {far, far};
  if (kind == 3) target = {far, 0};
  if (kind == 5) target = {far, std::min(far / 2 + random.below(2), range)};
  if (kind == 7) target = {random.between(0, far / 4), random.between(0, far / 4)};
  for (std::int64_t turns = number % 4; turns > 0; --turns) target = {-target.y, target.x};
  return target;
}

/// Large steps toward 0,0 come first.
std::vector<Square> nearer_targets(Square target) {
  const auto [x, y] = target;
  std::vector<Square> nearer{{x, 0}, {0, y}};
  for (std::int64_t part = 2; part <= std::max(std::abs(x), std::abs(y)); part *= 2) {
    nearer.insert(nearer.end(),
                  {{x - x / part, y - y / part}, {x - x / part, y}, {x, y - y / part}});
  }
  // Some mistakes show only on scattered targets, so all the near ones are tried too.
  for (const Square offset : targets_within(3)) nearer.push_back({x + offset.x, y + offset.y});
  nearer.insert(nearer.end(), {{std::abs(x), y}, {x, std::abs(y)}, {y, x}});
  std::erase_if(nearer,
                [&](Square other) { return size_of_target(other) >= size_of_target(target); });
  return nearer;
}

using Estimate = double (*)(double dx, double dy);

/// Which of two nodes with the same f goes first.
enum class Among { oldest, newest, deepest, shallowest, least_square };

/// A* as it is often written. With `closes_early` it never looks at a square a second time, even by
/// a shorter way. Nothing if it takes too long.
std::optional<std::int64_t> a_star(Square goal, Estimate estimate, Among ties, bool closes_early) {
  constexpr std::size_t max_squares = 5000;
  static const Moves knight = Moves::knight();
  using Entry = std::tuple<double, std::int64_t, Square, std::int64_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
  std::unordered_map<Square, std::int64_t> least{{Square{}, 0}};
  waiting.emplace(0, 0, Square{}, 0);
  for (std::int64_t generated = 0; least.size() < max_squares;) {
    const auto [f, rank, square, moves] = waiting.top();
    waiting.pop();
    if (square == goal) return moves;
    if (moves > least[square]) continue;
    for (const Step step : knight.steps()) {
      const Square next = square + step;
      const auto [known, is_new] = least.try_emplace(next, moves + 1);
      if (!is_new && (closes_early || known->second <= moves + 1)) continue;
      known->second = moves + 1;
      ++generated;
      const std::array<std::int64_t, 5> ranks{generated, -generated, -moves, moves, 0};
      const double rest = estimate(static_cast<double>(std::abs(goal.x - next.x)),
                                   static_cast<double>(std::abs(goal.y - next.y)));
      waiting.emplace(static_cast<double>(moves + 1) + rest, ranks[static_cast<std::size_t>(ties)],
                      next, moves + 1);
    }
  }
  return std::nullopt;
}

WrongMethod wrong_a_star(std::string description, std::vector<Estimate> estimates,
                         bool closes_early) {
  const auto gives = [estimates = std::move(estimates), closes_early](const std::string& input,
                                                                      std::int64_t answer) {
    // Turning or mirroring the target has the effect of trying the moves in another order.
    Square goal = read_target(input);
    for (int image = 0; image < 8; ++image) {
      for (const Estimate estimate : estimates) {
        for (const Among ties : {Among::oldest, Among::newest, Among::deepest, Among::shallowest,
                                 Among::least_square}) {
          if (a_star(goal, estimate, ties, closes_early) == answer) return true;
        }
      }
      goal = image == 3 ? Square{goal.y, goal.x} : Square{-goal.y, goal.x};
    }
    return false;
  };
  return {std::move(description), gives, true};
}

WrongMethod wrong_formula(std::string description, std::int64_t (*formula)(Square target)) {
  return {std::move(description), [formula](const std::string& input, std::int64_t answer) {
            return formula(read_target(input)) == answer;
          }};
}

std::int64_t simple_bound(Square target) {
  return knight_lower_bound(Heuristic::parse("bound"), {}, target);
}

class KnightProblem final : public Problem {
 public:
  std::string make_case(std::int64_t number, const JudgeOptions& options,
                        Random& random) const override {
    // Small and far targets take turns, until the small ones run out.
    const std::int64_t small = std::ssize(small_targets());
    if (number % 2 == 0 && number / 2 < small) {
      const Square target = small_targets()[number / 2];
      if (std::get<0>(size_of_target(target)) <= options.range) return target_text(target);
    }
    return target_text(far_target(std::max(number / 2, number - small), options.range, random));
  }

  bool is_smaller(const std::string& a, const std::string& b) const override {
    return size_of_target(read_target(a)) < size_of_target(read_target(b));
  }

  std::int64_t answer(const std::string& input) const override {
    return knight_distance({}, read_target(input));
  }

  void shrink(const std::string& input, const StillFails& still_fails) const override {
    for (Square target = read_target(input);;) {
      const std::vector<Square> nearer = nearer_targets(target);
      const auto failing = std::find_if(nearer.begin(), nearer.end(), [&](Square other) {
        return still_fails(target_text(other));
      });
      if (failing == nearer.end()) return;
      target = *failing;
    }
  }

  std::vector<WrongMethod> wrong_methods() const override {
    return {
        wrong_formula("It counts the squares of the route, and not its moves.",
                      [](Square target) { return knight_distance({}, target) + 1; }),
        wrong_formula("It keeps the knight off negative coordinates, but the board has no edge.",
                      [](Square target) {
                        const bool is_1_1 = std::abs(target.x) == 1 && std::abs(target.y) == 1;
                        return is_1_1 ? 4 : knight_distance({}, target);
                      }),
        wrong_formula(
            "It mishandles the target 0 0, which takes no moves.",
            [](Square target) { return target == Square{} ? 2 : knight_distance({}, target); }),
        wrong_formula("Its formula lacks the exception for 1 0, which takes 3 moves.",
                      [](Square target) {
                        const bool is_1_0 = std::abs(target.x) + std::abs(target.y) == 1;
                        return is_1_0 ? 1 : knight_distance({}, target);
                      }),
        wrong_formula("Its formula lacks the exception for 2 2, which takes 4 moves.",
                      [](Square target) {
                        const bool is_2_2 = std::abs(target.x) == 2 && std::abs(target.y) == 2;
                        return is_2_2 ? 2 : knight_distance({}, target);
                      }),
        wrong_formula("Its formula lacks the exceptions for 1 0 and 2 2, which take 3 and 4 moves.",
                      [](Square target) {
                        const std::int64_t bound = simple_bound(target);
                        return bound + ((bound + target.x + target.y) & 1);
                      }),
        wrong_formula("It prints a lower bound, and forgets that every move changes the square's "
                      "colour.",
                      simple_bound),
        wrong_a_star("Its A* closes a square when it is generated, and so misses a shorter way "
                     "there that is found later. Close a square when it is expanded.",
                     {[](double dx, double dy) { return (dx + dy) / 3; },
                      [](double dx, double dy) { return std::floor((dx + dy) / 3); },
                      [](double dx, double dy) { return std::ceil((dx + dy) / 3); },
                      [](double dx, double dy) { return std::max(dx, dy) / 2; },
                      [](double dx, double dy) { return std::ceil(std::max(dx, dy) / 2); },
                      [](double dx, double dy) { return std::sqrt((dx * dx + dy * dy) / 5); },
                      [](double dx, double dy) {
                        return std::max({dx / 2, dy / 2, (dx + dy) / 3});
                      },
                      [](double dx, double dy) {
                        return std::ceil(std::max({dx / 2, dy / 2, (dx + dy) / 3}));
                      }},
                     true),
        wrong_a_star("Its A* has a heuristic that overestimates. 'leaper heuristic' tests one.",
                     {[](double dx, double dy) { return dx + dy; },
                      [](double dx, double dy) { return (dx + dy) / 2; },
                      [](double dx, double dy) { return std::max(dx, dy); },
                      [](double dx, double dy) { return std::sqrt(dx * dx + dy * dy); },
                      [](double dx, double dy) { return std::sqrt(dx * dx + dy * dy) / 2; }},
                     false)};
  }

  std::string draw(const std::string& input, const PictureOptions& options) const override {
    const Board board;
    const Query query{{}, read_target(input)};
    return leaper::draw(board, Moves::knight(), query,
                        solve(board, Moves::knight(), query.from, query.to), options);
  }
};

}  // namespace

const Problem& knight_problem() {
  static const KnightProblem problem;
  return problem;
}

}  // namespace leaper::judging
