#pragma once

#include <memory>
#include <span>

#include "index/file.hpp"
#include "leaper/index.hpp"
#include "search/cell.hpp"

namespace leaper::indexing {

/// The answers of an index, whatever type its distances have. Every square must be on the grid.
class Lookup {
 public:
  virtual ~Lookup() = default;

  virtual double cost(Cell start, Cell goal) const = 0;
  /// Sets the status, the cost and the path.
  virtual void find(Cell start, Cell goal, Route& route) const = 0;
  virtual void fill_matrix(std::span<const Square> starts, std::span<const Square> goals,
                           std::span<double> costs, int threads, const Poll& poll) const = 0;
};

/// Null if the file's tables do not fit together. The file and the grid must outlive it.
std::unique_ptr<Lookup> make_lookup(const IndexFile& file, const Grid& grid, const Moves& moves);

IndexFile build_index(const Grid& grid, const Moves& moves, const IndexOptions& options);

}  // namespace leaper::indexing
