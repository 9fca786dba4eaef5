#pragma once

#include <optional>
#include <span>
#include <vector>

#include "leaper/field.hpp"
#include "rules/maze.hpp"
#include "search/cell.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::solver {

/// A field for any piece, under rules that remember nothing of the route.
class RuleField {
 public:
  /// Throws for any other rule. The starts are on the grid.
  RuleField(const rules::Maze& maze, std::span<const Square> starts, const FieldOptions& options);

  double distance(Cell cell) const { return at(cell).start == 0 ? no_route : at(cell).distance; }
  void read_row(int y, std::span<double> distances) const;
  std::int64_t nearest(Cell cell) const { return std::int64_t{at(cell).start} - 1; }
  std::optional<Cell> next(Cell cell) const;
  /// From a square that was reached to its start, against the moves.
  Path way_back(Cell cell) const;
  std::vector<Cell> reached() const;

 private:
  struct Label {
    double distance;
    /// A start is its own.
    Cell previous;
    /// From 1; 0 if it was not reached.
    std::uint32_t start;
  };

  Label& at(Cell cell) const { return labels_[static_cast<std::size_t>(cell.y * width_ + cell.x)]; }

  std::int64_t width_;
  ZeroedArray<Label> labels_;
  std::vector<Cell> reached_;
  bool retraces_;
};

}  // namespace leaper::solver
