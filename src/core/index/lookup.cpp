#include "index/lookup.hpp"

#include <algorithm>

#include "index/matrix.hpp"
#include "index/route_walk.hpp"

namespace leaper::indexing {
namespace {

/// docs/index.md shows that some cheapest route is one of these: a run from the start to the goal;
/// a link of the start, and a run back to it from the goal; or a link of each, and a hub between.
template <class Distance>
class LookupBy final : public Lookup {
 public:
  explicit LookupBy(const Atlas<Distance>& atlas) : atlas_(atlas) {}

  double cost(Cell start, Cell goal) const override {
    if (!atlas_.is_open(start) || !atlas_.is_open(goal)) return no_route;
    if (atlas_.is_one_run(start, goal)) return atlas_.to_cost(atlas_.of_run(start, goal));
    const Scratch& ends = link(start, goal);
    return atlas_.to_cost(best_way(ends, HubBoard(atlas_, ends.of_start), goal).distance);
  }

  void find(Cell start, Cell goal, Route& route) const override {
    if (!atlas_.is_open(start) || !atlas_.is_open(goal)) {
      route.status = atlas_.is_open(start) ? Status::goal_blocked : Status::start_blocked;
      return;
    }
    Path path(square_of(start));
    if (atlas_.is_one_run(start, goal)) {
      route.cost = atlas_.to_cost(atlas_.of_run(start, goal));
      go_to(path, goal, atlas_);
    } else {
      Scratch& ends = link(start, goal);
      const HubBoard board(atlas_, ends.of_start);
      const Way way = best_way(ends, board, goal);
      if (way.last == nullptr) return;
      route.cost = atlas_.to_cost(way.distance);
      ends.nodes.clear();
      if (way.passes_a_hub) {
        list_nodes(atlas_.tables, ends.of_start, board, *way.last, ends.nodes);
      } else {
        ends.nodes.push_back(way.last->node);
      }
      for (const Node node : ends.nodes) go_to(path, atlas_.tables.cells[node], atlas_);
      run_back_to(path, goal, atlas_.is_octile);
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
        merged.emplace_back(atlas_, cell_of(start));
      const auto fill_columns = [&](std::size_t /*thread*/, std::size_t strip, const Poll&) {
        const std::size_t left = strip * most_goals;
        MatrixGoals some(atlas_, goals.subspan(left, std::min(most_goals, goals.size() - left)));
        for (std::size_t row = 0; row < merged.size(); ++row)
          some.fill_in(merged[row], costs.subspan((top + row) * goals.size() + left));
      };
      solver::share_out((goals.size() + most_goals - 1) / most_goals, threads, fill_columns, poll);
    }
  }

 private:
  /// How a route leaves the nodes for the goal.
  struct Way {
    Distance distance = Limits<Distance>::endless;
    const Link<Distance>* last = nullptr;
    /// If not, that is a link of the start.
    bool passes_a_hub = true;
  };

  struct Scratch {
    Links<Distance> of_start;
    Links<Distance> of_goal;
    std::vector<Node> nodes;
  };

  /// It lasts until this thread's next query.
  Scratch& link(Cell start, Cell goal) const {
    thread_local Scratch ends;
    const Tables<Distance>& tables = atlas_.tables;
    __builtin_prefetch(&tables.links[tables.links_of[place_of(goal, atlas_.grid)]]);
    find_links(atlas_, tables.for_starts(), start, ends.of_start);
    find_links(atlas_, tables.of_goals, goal, ends.of_goal);
    return ends;
  }

  Way best_way(const Scratch& ends, const HubBoard<Distance>& board, Cell goal) const {
    Way best;
    for (const Link<Distance>& last : ends.of_goal) {
      const Distance distance = least_sum(board.distances(), last.label);
      if (distance < best.distance) best = {distance, &last};
    }
    for (const Link<Distance>& only : ends.of_start) {
      const Distance distance = only.label.offset + atlas_.of_run(only.cell, goal);
      if (distance < best.distance && atlas_.is_one_run(goal, only.cell))
        best = {distance, &only, false};
    }
    return best;
  }

  Atlas<Distance> atlas_;
};

template <class Distance>
std::unique_ptr<Lookup> lookup_by(std::span<const Bytes> stored, const Grid& grid,
                                  const Moves& moves) {
  Tables<Distance> tables;
  std::size_t count = 0;
  tables.for_each_table([&]<class Item>(std::span<const Item>& table) {
    const Bytes bytes = count < stored.size() ? stored[count] : Bytes();
    table = {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
    ++count;
  });
  const Atlas<Distance> atlas(tables, grid, moves);
  if (count != stored.size() || !atlas.is_sound()) return nullptr;
  return std::make_unique<LookupBy<Distance>>(atlas);
}

}  // namespace

std::unique_ptr<Lookup> make_lookup(const IndexFile& file, const Grid& grid, const Moves& moves) {
  switch (file.distance_bytes()) {
    case sizeof(Narrow):
      return lookup_by<Narrow>(file.tables(), grid, moves);
    case sizeof(Middling):
      return lookup_by<Middling>(file.tables(), grid, moves);
    case sizeof(Wide):
      return lookup_by<Wide>(file.tables(), grid, moves);
    default:
      return nullptr;
  }
}

}  // namespace leaper::indexing
