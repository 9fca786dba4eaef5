#include "heuristics/heuristic_check.hpp"

#include <fmt/format.h>

#include <cmath>
#include <tuple>

#include "exact/known_pieces.hpp"
#include "exact/piece_distance.hpp"
#include "formula/heuristic.hpp"
#include "heuristics/true_distances.hpp"
#include "leaper/error.hpp"
#include "leaper/knight.hpp"

namespace leaper::lab {

bool exceeds(double a, double b) { return a > b + 1e-9 + 1e-12 * std::abs(b); }

bool is_nearer(const Estimate& a, const Estimate& b) {
  const auto rank = [](const Estimate& e) {
    return std::tuple(e.distance, e.square.x * e.square.x + e.square.y * e.square.y);
  };
  return rank(a) < rank(b);
}

Heuristic::Function meaning_of(const Heuristic& heuristic, const Moves& moves) {
  if (heuristic.kind() == Heuristic::Kind::custom)
    return formula::resolve(heuristic, {moves}).function();
  if (heuristic.kind() != Heuristic::Kind::exact) {
    return [heuristic](std::int64_t dx, std::int64_t dy) {
      return static_cast<double>(knight_lower_bound(heuristic, {0, 0}, {dx, dy}));
    };
  }
  if (moves.is_octile()) return octile_distance;
  return PieceDistance(moves);
}

void require_check_range(std::int64_t range) {
  if (range < 1 || range > max_check_range) {
    throw Error(
        fmt::format("cannot check a range of {}; give one from 1 to {}", range, max_check_range));
  }
}

namespace {

/// The estimates of the reachable squares in range, each worked out once.
class Survey {
 public:
  Survey(const Heuristic& heuristic, const Moves& moves, std::int64_t range, const Poll& poll)
      : range_(range), distances_(moves, range, poll), estimates_(place_of({0, range + 1})) {
    const Heuristic::Function estimate = meaning_of(heuristic, moves);
    for (std::int64_t y = 0; y <= range; ++y) {
      if (poll) poll();
      for (std::int64_t x = 0; x <= range; ++x) {
        if (distances_({x, y}) < 0) continue;
        const double value = estimates_[place_of({x, y})] = estimate(x, y);
        if (std::isnan(value)) {
          throw Error(
              fmt::format("the heuristic '{}' gives NaN at dx={}, dy={}; it must give a number",
                          heuristic.name(), x, y));
        }
      }
    }
  }

  /// Nothing out of range or out of reach.
  std::optional<Estimate> at(Square square) const {
    if (std::abs(square.x) > range_ || std::abs(square.y) > range_) return std::nullopt;
    const double distance = distances_(square);
    if (distance < 0) return std::nullopt;
    return Estimate{square, estimates_[place_of(square)], distance};
  }

 private:
  std::size_t place_of(Square square) const {
    return static_cast<std::size_t>(std::abs(square.y) * (range_ + 1) + std::abs(square.x));
  }

  std::int64_t range_;
  TrueDistances distances_;
  std::vector<double> estimates_;
};

std::optional<Inconsistency> inconsistency_at(const Estimate& from, const Survey& survey,
                                              const Moves& moves) {
  for (const Step step : moves.steps()) {
    const double cost = moves.is_octile() ? octile_distance(step.dx, step.dy) : 1;
    const auto to = survey.at(from.square + step);
    if (to && exceeds(from.estimate, cost + to->estimate)) return Inconsistency{from, *to, cost};
  }
  return std::nullopt;
}

void note_faults(HeuristicReport& report, const Estimate& here, const Survey& survey,
                 const Moves& moves) {
  if (here.overestimates()) {
    ++report.overestimated;
    if (!report.counterexample || is_nearer(here, *report.counterexample)) {
      report.counterexample = here;
    }
  }
  if (!report.inconsistency || is_nearer(here, report.inconsistency->from)) {
    if (const auto fault = inconsistency_at(here, survey, moves)) report.inconsistency = fault;
  }
}

std::string admissibility_in_words(const HeuristicReport& report) {
  if (!report.counterexample) return "yes";
  const auto& [square, estimate, distance] = *report.counterexample;
  return fmt::format(
      "no, it overestimates on {} of {} squares\n"
      "nearest counterexample: at {} it gives {:.12g}, but the true distance is {:.12g}",
      report.overestimated, report.squares, to_string(square), estimate, distance);
}

std::string consistency_in_words(const HeuristicReport& report) {
  if (report.consistent()) return "yes";
  if (!report.inconsistency) return "no, since it is not admissible";
  const auto& [from, to, cost] = *report.inconsistency;
  return fmt::format("no, it falls from {:.12g} at {} to {:.12g} at {}, in a move that costs {:g}",
                     from.estimate, to_string(from.square), to.estimate, to_string(to.square),
                     cost);
}

}  // namespace
}  // namespace leaper::lab

namespace leaper {

bool Estimate::overestimates() const { return lab::exceeds(estimate, distance); }

HeuristicReport check_heuristic(const Heuristic& heuristic, const Moves& moves, std::int64_t range,
                                const std::function<void(const Estimate&)>& visit,
                                const Poll& poll) {
  require_leaper(moves, "checking a heuristic");
  lab::require_check_range(range);
  const lab::Survey survey(heuristic, moves, range, poll);
  HeuristicReport report{.range = range};
  double ratios = 0;
  for (std::int64_t y = 0; y <= range; ++y) {
    if (poll) poll();
    for (std::int64_t x = 0; x <= range; ++x) {
      const auto here = survey.at({x, y});
      if (!here) continue;
      ++report.squares;
      if (here->distance > 0) ratios += here->estimate / here->distance;
      lab::note_faults(report, *here, survey, moves);
      if (visit) visit(*here);
    }
  }
  if (report.squares == 1) {
    throw Error(fmt::format("the piece {} reaches no other square within {}; give a larger range",
                            to_string(moves), range));
  }
  report.mean_ratio = ratios / static_cast<double>(report.squares - 1);
  return report;
}

std::string to_string(const HeuristicReport& report) {
  return fmt::format(
      "admissible: {}\n"
      "consistent: {}\n"
      "mean accuracy: {:.1f}% of the true distance\n"
      "Checked the {} reachable squares with dx and dy up to {}. A check within a range is not a "
      "proof.\n",
      lab::admissibility_in_words(report), lab::consistency_in_words(report),
      100 * report.mean_ratio, report.squares, report.range);
}

}  // namespace leaper
