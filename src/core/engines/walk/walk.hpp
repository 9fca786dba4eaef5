#pragma once

// Breadth-first search under rules, at a byte a square: for orthogonal moves that all cost the
// same, with levels, wrap, one-way squares, portals and walls to break.
//
// Why it is exact. Moves cost the same, so layers come in order of cost. A square's byte holds the
// most breaks that any route has had left there, and a later route is dropped unless it has more:
// the earlier one can make all its moves, and no later. A portal's character is treated likewise.

#include <array>
#include <cstdint>
#include <vector>

#include "engines/states/budget.hpp"
#include "engines/states/request.hpp"
#include "engines/walk/square_bytes.hpp"
#include "leaper/route.hpp"

namespace leaper::walk {

/// It keeps its memory from one search to the next. It takes no notice of keys, doors and visits,
/// and searches only forward. The starts of a request must be open.
class Walk {
 public:
  static bool serves(const rules::Puzzle& puzzle);

  explicit Walk(const rules::Tables& tables);

  /// The cheapest route to a target.
  Route solve(const states::Request& request, bool wants_path, states::Budget& budget);
  /// The ways to all the targets.
  states::Arrivals arrivals(const states::Request& request, states::Budget& budget);

 private:
  struct Visit {
    std::uint32_t square;
    /// The place in the queue of the visit before. A start is its own.
    std::uint32_t parent;
    /// 1 + the breaks left.
    std::uint32_t left;
  };

  void begin(const states::Request& request, bool keeps_routes);
  /// Searches until so many targets are settled.
  Status run(std::size_t wanted, states::Budget& budget);
  /// Returns true if it stops at the last target that is wanted.
  bool expand_up_to(std::uint32_t stop);
  void expand_with_care(std::uint32_t at);
  void take_portal(rules::Mark mark, std::uint32_t at, std::uint32_t left);
  /// Records an arrival if the visit is to a target. Returns true if no more are wanted.
  bool arrive(std::uint32_t at);
  bool has_queued_the_target(std::uint32_t end_of_layer);

  void make_room(std::size_t more);
  static std::uint32_t offer(std::uint8_t* bytes, Visit* end, std::size_t square,
                             std::uint32_t parent, std::uint32_t left);
  void offer(std::size_t square, std::uint32_t parent, std::uint32_t left);
  void drop_dominated();
  void forget_expanded();

  const rules::Tables& tables_;
  const rules::Puzzle& puzzle_;
  rules::SquareGraph graph_;
  SquareBytes bytes_;

  const states::Request* request_ = nullptr;
  bool keeps_routes_ = false;
  std::uint32_t left_at_start_ = 0;
  /// A mark changes nothing for a route that has no more than this left.
  std::array<std::uint8_t, 256> idle_up_to_{};
  /// The most that a route has had left on entering each portal.
  std::array<std::uint8_t, 256> taken_with_{};

  std::vector<Square> targets_;
  std::vector<bool> is_settled_;
  std::size_t wanted_ = 0;
  /// Their costs are in moves.
  std::vector<states::Arrival> arrivals_;

  /// Those from first_ to size_ wait. The rest of the vector is room.
  std::vector<Visit> queue_;
  std::uint32_t first_ = 0;
  std::uint32_t size_ = 0;
  std::int64_t depth_ = 0;
};

}  // namespace leaper::walk
