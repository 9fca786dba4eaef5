#include "pieces/walls.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "board/board_internals.hpp"
#include "board/sort_unique.hpp"
#include "exact/integers.hpp"
#include "exact/piece_distance.hpp"
#include "pieces/board_space.hpp"
#include "pieces/budget.hpp"
#include "pieces/hashed_store.hpp"

namespace leaper::pieces {
namespace {

/// Renumbers columns, or rows, so that the gaps between the marked ones lose whole periods.
class ShrunkAxis {
 public:
  /// `side` is 0 for an axis without ends.
  ShrunkAxis(const Moves& moves, std::vector<std::int64_t> marks, std::int64_t side)
      : marks_(std::move(marks)) {
    if (side > 0) marks_.insert(marks_.end(), {-1, side});
    sort_unique(marks_);

    // A move and its mirror image together advance by twice a component.
    std::int64_t period = 2;
    std::int64_t reach = 0;
    for (const Step step : moves.steps()) {
      if (step.dx > 0 && period < hopeless_period) period = std::lcm(period, 2 * step.dx);
      reach = std::max<std::int64_t>(reach, step.dx);
    }
    places_.push_back(marks_.front());
    for (std::size_t i = 1; i < marks_.size(); ++i) {
      std::int64_t gap = marks_[i] - marks_[i - 1] - 1;
      const std::int64_t spare = gap - (period + reach);
      if (spare > 0 && period < hopeless_period) gap -= spare / period * period;
      places_.push_back(places_.back() + gap + 1);
    }
  }

  std::int64_t operator()(std::int64_t mark) const {
    const auto found = std::lower_bound(marks_.begin(), marks_.end(), mark);
    return places_[static_cast<std::size_t>(found - marks_.begin())];
  }

 private:
  static constexpr std::int64_t hopeless_period = std::int64_t{1} << 40;

  std::vector<std::int64_t> marks_;
  std::vector<std::int64_t> places_;
};

/// Visits every square that one end can reach, nearest to the other end first. Moves cost nothing,
/// so no square is visited twice.
class Probe {
 public:
  Probe(const Board& board, const Moves& moves, Square from, Square to)
      : store_(tile_shift(moves)),
        search_({board, moves.steps(), to, 0, 0}, {PieceDistance(moves), to},
                Frontier(Ties::deepest), store_) {
    search_.add_start(from);
  }

  Status advance(std::int64_t expansions) { return search_.run(expanded() + expansions); }
  std::int64_t expanded() const { return search_.expanded(); }
  std::int64_t bytes() const { return peak_bytes(search_, store_); }

 private:
  struct Nearness {
    PieceDistance distance;
    Square goal;

    std::int64_t operator()(Square square) const {
      const auto [dx, dy] = absolute_offset(square, goal);
      return distance(dx, dy);
    }
  };
  using Frontier = PriorityFrontier<Square, std::int64_t>;

  HashedStore<std::int64_t> store_;
  BestFirst<BoardSpace<std::int64_t>, Nearness, Frontier, HashedStore<std::int64_t>> search_;
};

/// Moves are reversible, so exploring the smaller of the two ends' regions decides the question.
Status probe_both_ends(const Board& board, const Moves& moves, Query query, const Budget& budget,
                       const Poll& poll) {
  Probe backward(board, moves, query.to, query.from);
  Probe forward(board, moves, query.from, query.to);
  for (;;) {
    const std::int64_t grant =
        budget.grant(backward.expanded() + forward.expanded(), backward.bytes() + forward.bytes());
    if (grant == 0) return Status::limit_reached;
    Probe& probe = backward.expanded() <= forward.expanded() ? backward : forward;
    if (const Status status = probe.advance(grant); status != Status::limit_reached) return status;
    if (poll) poll();
  }
}

}  // namespace

BoardProblem shrink(const Board& board, const Moves& moves, Square from, Square to) {
  const std::span<const Square> blocked = sorted_blocked(board);
  std::vector<std::int64_t> columns{from.x, to.x};
  std::vector<std::int64_t> rows{from.y, to.y};
  for (const Square square : blocked) {
    columns.push_back(square.x);
    rows.push_back(square.y);
  }
  const ShrunkAxis x(moves, std::move(columns), board.width());
  const ShrunkAxis y(moves, std::move(rows), board.height());

  BoardProblem problem{board.is_bounded() ? Board(x(board.width()), y(board.height())) : Board(),
                       {x(from.x), y(from.y)},
                       {x(to.x), y(to.y)}};
  for (const Square square : blocked) problem.board.block({x(square.x), y(square.y)});
  return problem;
}

bool are_disconnected(const Board& board, const Moves& moves, Square from, Square to,
                      std::optional<std::int64_t> max_expanded, const Poll& poll) {
  if (!board.is_bounded() && !board.has_blocked()) return false;
  const Budget budget(moves, max_expanded);
  // Shrinking copies every blocked square, which a small room does not need.
  const std::int64_t brief = budget.expansions_for(board.blocked_count());
  Status status = probe_both_ends(
      board, moves, {from, to}, Budget(moves, std::min(brief, max_expanded.value_or(brief))), poll);
  if (status == Status::limit_reached) {
    const BoardProblem small = shrink(board, moves, from, to);
    status = probe_both_ends(small.board, moves, {small.from, small.to}, budget, poll);
  }
  return status == Status::unreachable;
}

}  // namespace leaper::pieces
