#include "index/lookup.hpp"

#include <algorithm>

#include "board/per_thread.hpp"
#include "index/matrix.hpp"
#include "index/unpacking.hpp"

namespace leaper::indexing {
namespace {

/// docs/index.md shows that some cheapest route has one of three forms. It is the canonical path
/// from the start to the goal; or it goes by a link of the start, to which the goal's canonical
/// path is clear; or it goes by a link of each end, with a hub between them.
template <class Distance>
class TypedLookup final : public Lookup {
 public:
  explicit TypedLookup(const QueryData<Distance>& data) : data_(data) {}

  double cost(Cell start, Cell goal) const override {
    if (!data_.is_open(start) || !data_.is_open(goal)) return no_route;
    if (data_.has_clear_path(start, goal)) return data_.to_cost(data_.path_length(start, goal));
    const Scratch& ends = link(start, goal);
    return data_.to_cost(best_candidate(ends, HubDistances(data_, ends.of_start), goal).distance);
  }

  void find(Cell start, Cell goal, Route& route) const override {
    if (!data_.is_open(start) || !data_.is_open(goal)) {
      route.status = data_.is_open(start) ? Status::goal_blocked : Status::start_blocked;
      return;
    }
    Path path(square_of(start));
    if (data_.has_clear_path(start, goal)) {
      route.cost = data_.to_cost(data_.path_length(start, goal));
      go_to(path, goal, data_);
    } else {
      Scratch& ends = link(start, goal);
      const HubDistances hubs(data_, ends.of_start);
      const Candidate way = best_candidate(ends, hubs, goal);
      if (way.last == nullptr) return;
      route.cost = data_.to_cost(way.distance);
      ends.nodes.clear();
      if (way.passes_per_hub) {
        list_nodes(data_.tables, ends.of_start, hubs, *way.last, ends.nodes);
      } else {
        ends.nodes.push_back(way.last->node);
      }
      for (const Node node : ends.nodes) go_to(path, data_.tables.cells[node], data_);
      end_at_goal(path, goal, data_.is_octile);
    }
    route.status = Status::found;
    route.path = std::move(path);
  }

  void fill_matrix(std::span<const Square> starts, std::span<const Square> goals,
                   std::span<double> costs, int threads, const Poll& poll) const override {
    constexpr std::size_t most_starts = 1024;
    constexpr std::size_t most_goals = MatrixGoals<Distance>::most;
    for (std::size_t top = 0; top < starts.size(); top += most_starts) {
      std::vector<MatrixStart<Distance>> merged;
      for (const Square start : starts.subspan(top, std::min(most_starts, starts.size() - top)))
        merged.emplace_back(data_, cell_of(start));
      const auto fill_columns = [&](std::size_t /*thread*/, std::size_t batch, const Poll&) {
        const std::size_t left = batch * most_goals;
        MatrixGoals some(data_, goals.subspan(left, std::min(most_goals, goals.size() - left)));
        for (std::size_t row = 0; row < merged.size(); ++row)
          some.fill_in(merged[row], costs.subspan((top + row) * goals.size() + left));
      };
      solver::share_out((goals.size() + most_goals - 1) / most_goals, threads, fill_columns, poll);
    }
  }

 private:
  /// A route, known by its length and by the last node on it.
  struct Candidate {
    Distance distance = Limits<Distance>::infinity;
    const Link<Distance>* last = nullptr;
    /// If it passes none, `last` is a link of the start.
    bool passes_per_hub = true;
  };

  struct Scratch {
    Links<Distance> of_start;
    Links<Distance> of_goal;
    std::vector<Node> nodes;
  };

  /// Finds the links of both ends. The result lasts until this thread's next query.
  Scratch& link(Cell start, Cell goal) const {
    auto& ends = per_thread<Scratch>();
    const Tables<Distance>& tables = data_.tables;
    __builtin_prefetch(&tables.links[tables.links_of[place_of(goal, data_.grid)]]);
    find_links(data_, tables.for_starts(), start, ends.of_start);
    find_links(data_, tables.of_goals, goal, ends.of_goal);
    return ends;
  }

  Candidate best_candidate(const Scratch& ends, const HubDistances<Distance>& hubs,
                           Cell goal) const {
    Candidate best;
    for (const Link<Distance>& last : ends.of_goal) {
      const Distance distance = least_sum(hubs.distances(), last.label);
      if (distance < best.distance) best = {distance, &last};
    }
    for (const Link<Distance>& only : ends.of_start) {
      const Distance distance = only.label.offset + data_.path_length(only.cell, goal);
      if (distance < best.distance && data_.has_clear_path(goal, only.cell))
        best = {distance, &only, false};
    }
    return best;
  }

  QueryData<Distance> data_;
};

template <class Distance>
std::unique_ptr<Lookup> typed_lookup(const IndexFile& file, const Grid& grid, const Moves& moves) {
  Tables<Distance> tables;
  if (!read_tables(file, tables)) return nullptr;
  const QueryData<Distance> data(tables, grid, moves);
  if (!data.is_valid()) return nullptr;
  return std::make_unique<TypedLookup<Distance>>(data);
}

}  // namespace

std::unique_ptr<Lookup> make_lookup(const IndexFile& file, const Grid& grid, const Moves& moves) {
  switch (file.distance_bytes()) {
    case sizeof(Distance32):
      return typed_lookup<Distance32>(file, grid, moves);
    case sizeof(Distance64):
      return typed_lookup<Distance64>(file, grid, moves);
    case sizeof(Distance128):
      return typed_lookup<Distance128>(file, grid, moves);
    default:
      return nullptr;
  }
}

}  // namespace leaper::indexing
