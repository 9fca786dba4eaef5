#include "engines/tour/stop_bound.hpp"

#include <algorithm>
#include <utility>

namespace leaper::tour {
namespace {

using rules::Items;
using states::no_way;

/// Whether a route might exist without one key. It takes a door for open once its key has been
/// reached by any way at all.
bool may_do_without(const StopGraph& graph, Items assumed, Items key) {
  Items held = assumed;
  bool may_end = false;
  std::vector<bool> is_seen(graph.vertices.size());
  std::vector<std::uint32_t> waiting{0};
  for (bool has_moved = true; std::exchange(has_moved, false);) {
    for (const std::uint32_t number : std::exchange(waiting, {})) {
      const StopGraph::Vertex& vertex = graph.vertices[number];
      if ((graph.stops[vertex.stop].needs & ~held) != 0) {
        waiting.push_back(number);
        continue;
      }
      has_moved = true;
      held |= graph.stops[vertex.stop].gives & ~key;
      may_end = may_end || !vertex.endings.empty();
      for (const StopGraph::Edge& edge : vertex.edges) {
        if (!is_seen[edge.to]) waiting.push_back(edge.to);
        is_seen[edge.to] = true;
      }
    }
  }
  return may_end && (graph.all_visits & ~held) == 0;
}

}  // namespace

// By the algorithm of Floyd and Warshall.
const StopDistances::Matrix& StopDistances::at_price(const StopGraph& graph, WideCost price) {
  if (const auto known = by_price_.find(price); known != by_price_.end()) return known->second;
  const std::size_t count = graph.stops.size();
  Matrix least(count, std::vector<WideCost>(count, no_way));
  for (const StopGraph::Vertex& vertex : graph.vertices) {
    least[vertex.stop][vertex.stop] = 0;
    for (const StopGraph::Edge& edge : vertex.edges) {
      WideCost& cost = least[vertex.stop][graph.vertices[edge.to].stop];
      cost = std::min(cost, edge.cost + price * edge.breaks);
    }
  }
  for (std::size_t via = 0; via < count; ++via) {
    for (std::vector<WideCost>& row : least) {
      for (std::size_t to = 0; row[via] < no_way && to < count; ++to)
        row[to] = std::min(row[to], row[via] + least[via][to]);
    }
  }
  return by_price_[price] = std::move(least);
}

StopBound::StopBound(const StopGraph& graph, StopDistances& distances, Items assumed,
                     WideCost first_price) {
  for (std::size_t stop = 0; stop < graph.stops.size(); ++stop) {
    const Items gives = graph.stops[stop].gives & ~assumed;
    const Items visit = gives & graph.all_visits;
    const auto gives_it_too = [&](const StopGraph::Stop& other) { return other.gives == gives; };
    if (visit != 0 || (gives != 0 && std::ranges::count_if(graph.stops, gives_it_too) == 1 &&
                       !may_do_without(graph, assumed, gives))) {
      required_.push_back(stop);
      items_.push_back(visit != 0 ? visit : gives);
    }
  }

  // The bound at the start is concave in the price, so the price doubles for as long as it rises.
  bounds_.push_back(at_price(graph, distances, 0));
  const auto at_start = [&](Priced& bound) {
    return value_of(bound, graph.stops.size() - 1, assumed, graph.most_breaks);
  };
  constexpr int most_doublings = 20;
  for (int doublings = 0; graph.most_breaks > 0 && doublings < most_doublings; ++doublings) {
    Priced dearer = at_price(graph, distances, first_price << doublings);
    if (at_start(dearer) <= at_start(bounds_.back())) break;
    if (bounds_.size() > 1) bounds_.pop_back();
    bounds_.push_back(std::move(dearer));
  }
}

StopBound::Priced StopBound::at_price(const StopGraph& graph, StopDistances& distances,
                                      WideCost price) const {
  const StopDistances::Matrix& least = distances.at_price(graph, price);
  std::vector<WideCost> to_end(graph.stops.size(), no_way);
  for (const StopGraph::Vertex& last : graph.vertices) {
    WideCost ending = no_way;
    for (const StopGraph::Edge& edge : last.endings)
      ending = std::min(ending, edge.cost + price * edge.breaks);
    for (std::size_t stop = 0; stop < to_end.size(); ++stop)
      to_end[stop] = std::min(to_end[stop], least[stop][last.stop] + ending);
  }

  std::vector<states::TourBound::Visit> visits;
  for (std::size_t i = 0; i < required_.size(); ++i) {
    visits.push_back({items_[i], least.back()[required_[i]], to_end[required_[i]]});
    for (const std::size_t other : required_)
      visits.back().to.push_back(least[required_[i]][other]);
  }
  return {price, &least, std::move(to_end), states::TourBound(std::move(visits))};
}

WideCost StopBound::value_of(Priced& bound, std::size_t stop, Items held,
                             std::uint32_t breaks_left) {
  const std::vector<WideCost>& row = (*bound.distances)[stop];
  const WideCost tour = bound.tour(held, [&](std::size_t i) { return row[required_[i]]; });
  const WideCost priced = std::max(tour, bound.to_end[stop]);
  return states::is_no_way(priced) ? no_way : priced - bound.price * breaks_left;
}

WideCost StopBound::operator()(std::size_t stop, Items held, std::uint32_t breaks_left) {
  WideCost best = 0;
  for (Priced& bound : bounds_) best = std::max(best, value_of(bound, stop, held, breaks_left));
  return best;
}

std::int64_t StopBound::peak_bytes() const {
  std::int64_t bytes = 0;
  for (const Priced& bound : bounds_) bytes += bound.tour.peak_bytes();
  return bytes;
}

}  // namespace leaper::tour
