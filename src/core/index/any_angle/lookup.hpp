#pragma once

#include <optional>
#include <span>

#include "index/any_angle/tables.hpp"
#include "index/file.hpp"
#include "leaper/index.hpp"

namespace leaper::any_angle {

/// The answers of an index for routes at any angle. Every position must be on the map, and every
/// result is a length in squares.
class IndexLookup {
 public:
  /// Gives nothing if the file's tables do not fit together. The file and the grid must outlive it.
  static std::optional<IndexLookup> of(const indexing::IndexFile& file, const Grid& grid);

  double length(Position start, Position goal) const;
  /// Sets the status, the cost, the moves and the line.
  void find(Position start, Position goal, Route& route) const;
  void fill_matrix(std::span<const Position> starts, std::span<const Position> goals,
                   std::span<double> lengths, int threads, const Poll& poll) const;

 private:
  IndexLookup(const IndexTables& tables, const Grid& grid) : tables_(tables), grid_(&grid) {}

  IndexTables tables_;
  const Grid* grid_;
};

indexing::IndexFile build_index(const Grid& grid, const Moves& moves, const IndexOptions& options);

}  // namespace leaper::any_angle
