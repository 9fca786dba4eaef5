#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "engines/sweeps/swept_tree.hpp"
#include "engines/waves/labels.hpp"
#include "leaper/field.hpp"

namespace leaper::solver {

/// A field for any costs and options, by the sweeps where it is large and otherwise by the waves.
class CostField {
 public:
  static bool serves(const GridGraph& graph, std::span<const Square> starts,
                     const FieldOptions& options);

  /// The starts are on the grid, in the caller's order.
  CostField(const GridGraph& graph, std::span<const Square> starts, const FieldOptions& options);

  double distance(Cell cell) const {
    return std::visit([&](const auto& tree) { return tree.distance(cell); }, outward_);
  }
  void read_row(int y, std::span<double> distances) const;
  std::int64_t nearest(Cell cell) const;

  std::optional<Cell> next(Cell cell) const;
  void prepare_next(const Poll& poll) const;
  /// The route from a square that was reached back to its start.
  Path way_back(Cell cell) const;
  std::vector<Cell> reached() const;

 private:
  /// The waves' labels, with the interface of a SweptTree.
  struct WaveTree {
    waves::Labels labels;

    double distance(Cell cell) const {
      return labels.has_reached(cell) ? labels.unit.to_double(labels.cost(cell)) : no_route;
    }
    void read_row(int y, std::span<double> distances) const;
    std::int64_t nearest(Cell cell) const {
      return labels.has_reached(cell) ? labels.start_of(cell) : -1;
    }
    std::optional<Cell> parent(Cell cell) const {
      return labels.has_reached(cell) ? labels.before(cell) : std::nullopt;
    }
    std::vector<Cell> reached() const { return labels.pages.written(); }
  };
  using Tree = std::variant<WaveTree, sweeps::SweptTree>;

  /// The cheapest routes toward the starts, which are searched for when they are first wanted.
  struct Inward {
    Inward(const GridGraph& graph, int most_threads)
        : walls(GridInternals::walls_of(graph.grid())),
          moves(graph.moves()),
          threads(most_threads) {}

    Grid walls;
    Moves moves;
    int threads;
    std::vector<Weight> start_weights;
    std::mutex mutex;
    std::optional<Tree> tree;
    std::atomic<bool> is_ready = false;
  };

  Tree grow_outward(const GridGraph& graph, std::span<const Square> starts,
                    const FieldOptions& options);
  Tree grow(const GridGraph& graph, const FieldOptions& options, bool by_sweeps,
            bool is_inward) const;
  static std::optional<Cell> parent_in(const Tree& tree, Cell cell);
  Weight recovered_weight(Cell parent, Cell cell) const;
  Grid recovered_grid(const Poll& poll) const;

  /// The open starts, each once, and the place of each in the caller's list.
  std::vector<Cell> starts_;
  std::vector<std::int64_t> start_numbers_;
  Tree outward_;
  /// The starts that an earlier one reaches for free, sorted. They have a parent.
  std::vector<Cell> later_starts_;
  /// Null where the outward routes serve as the way back.
  std::unique_ptr<Inward> inward_;
};

}  // namespace leaper::solver
