#include "engines/states/tour_bound.hpp"

#include <array>
#include <iterator>
#include <utility>

namespace leaper::states {
namespace {

using Degrees = std::array<int, 64>;

}  // namespace

TourBound::TourBound(std::vector<Visit> visits)
    : visits_(std::move(visits)), penalties_(visits_.size()) {
  // A tree has no direction, so each pair takes its cheaper one.
  for (std::size_t i = 0; i < visits_.size(); ++i) {
    all_ |= visits_[i].item;
    for (std::size_t j = 0; j < i; ++j)
      visits_[i].to[j] = visits_[j].to[i] = std::min(visits_[i].to[j], visits_[j].to[i]);
  }
  if (visits_.size() > 2) choose_penalties();
}

WideCost TourBound::after_first(rules::Items missing) {
  const std::uint32_t number = known_.number_of(missing);
  if (number == values_.size()) {
    Degrees unused{};
    values_.push_back(tree_and_end(missing, unused));
  }
  return values_[number];
}

// By Prim's algorithm.
WideCost TourBound::tree_and_end(rules::Items missing, std::span<int> degrees) const {
  struct Link {
    WideCost cost;
    std::size_t visit;
    std::size_t neighbour;
  };
  std::array<Link, 64> outside;  // NOLINT(*member-init): only the first `count` are read
  std::size_t count = 0;
  Link end{2 * no_way, 0, 0};
  WideCost total = 0;
  for (std::size_t i = 0; i < visits_.size(); ++i) {
    if ((missing & visits_[i].item) == 0) continue;
    outside[count++] = {2 * no_way, i, i};
    total -= 2 * penalties_[i];
    if (const WideCost cost = visits_[i].to_end + penalties_[i]; cost < end.cost)
      end = {cost, i, i};
  }
  ++degrees[end.visit];

  for (std::size_t joined = outside[--count].visit; count > 0;) {
    std::size_t nearest = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Link& link = outside[i];
      const WideCost cost =
          visits_[joined].to[link.visit] + penalties_[joined] + penalties_[link.visit];
      if (cost < link.cost) link = {cost, link.visit, joined};
      if (link.cost < outside[nearest].cost) nearest = i;
    }
    const Link link = std::exchange(outside[nearest], outside[--count]);
    total += link.cost;
    ++degrees[link.visit];
    ++degrees[link.neighbour];
    joined = link.visit;
  }
  return total + end.cost;
}

// A visit with more than two edges is made dearer, and one with fewer cheaper, by shrinking steps.
void TourBound::choose_penalties() {
  const auto count = std::ssize(visits_);
  std::vector<WideCost> best = penalties_;
  WideCost best_bound = -1;
  WideCost step = 0;
  for (std::ptrdiff_t round = 0; round < 8 * count; ++round) {
    const auto cost_of_first = [&](std::size_t i) { return visits_[i].from_start + penalties_[i]; };
    std::size_t first = 0;
    for (std::size_t i = 1; i < visits_.size(); ++i) {
      if (cost_of_first(i) < cost_of_first(first)) first = i;
    }
    Degrees degrees{};
    ++degrees[first];
    const WideCost bound = cost_of_first(first) + tree_and_end(all_, degrees);
    if (is_no_way(bound)) break;
    if (bound > best_bound) {
      best_bound = bound;
      best = penalties_;
    }
    if (std::count(degrees.begin(), degrees.end(), 2) == count) break;  // the tree is a route

    step = round == 0 ? bound / (WideCost{2} * count) : step - step / (WideCost{2} * count);
    for (std::size_t i = 0; i < visits_.size(); ++i) penalties_[i] += step * (degrees[i] - 2);
  }
  penalties_ = std::move(best);
}

}  // namespace leaper::states
