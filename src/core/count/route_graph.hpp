#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "leaper/routes.hpp"
#include "pieces/hashed_store.hpp"

namespace leaper::counting {

/// The moves of all cheapest routes. Each square has a bit for each step by which such a route
/// leaves it. Any walk from a start along those steps is a cheapest route, and ends on a goal.
class RouteGraph {
 public:
  explicit RouteGraph(const Moves& piece);

  void set_ends(std::vector<Square> starts, std::vector<Square> goals);
  void add_move(Square from, Square to);

  const Moves& piece() const { return piece_; }
  /// Both are sorted.
  const std::vector<Square>& starts() const { return starts_; }
  const std::vector<Square>& goals() const { return goals_; }

  /// Returns the index of the first step, counting from `first`, by which a route leaves the
  /// square.
  std::optional<std::uint32_t> next_step(Square square, std::uint32_t first = 0) const;
  bool contains(Square square) const;
  void for_each_square(const std::function<void(Square)>& visit) const;

  std::int64_t peak_bytes() const;

 private:
  Moves piece_;
  std::vector<Square> starts_;
  std::vector<Square> goals_;
  /// There is one array for each eight of the piece's steps.
  std::vector<pieces::HashedArray<std::uint8_t>> planes_;
};

/// The same for a search whose state is more than a square. A square may then have several stops.
struct ListedRoutes {
  struct Stop {
    Square square;
    bool is_end = false;
    std::vector<std::uint32_t> next{};
  };

  /// The first stop is on no square, and leads to the starts.
  std::vector<Stop> stops{Stop{}};
  /// Sorted.
  std::vector<Square> squares;
};

/// Returns the shift for a HashedArray of a few bytes a square. Tiles pay only where a piece lands
/// on most of their squares.
int tile_shift_to_count(const Moves& moves);

}  // namespace leaper::counting

struct leaper::Routes::Data {
  Route route;
  Status status = Status::unreachable;
  std::string count = "0";
  std::int64_t squares = 0;
  /// One of these, or neither if the caller wants no path.
  std::optional<counting::RouteGraph> graph{};
  std::optional<counting::ListedRoutes> listed{};

  /// Returns the graph, or throws if none was kept.
  const counting::RouteGraph& kept_graph() const;
};
