#include "engines/jump/jump_map.hpp"

#include "search/grid_graph.hpp"

namespace leaper::jump {

bool JumpMap::catch_up() {
  const bool was_replayed = GridInternals::replay_edits(
      grid_, revision_, [&](Square square) { set_open(cell_of(square), grid_.is_open(square)); });
  if (was_replayed) revision_ = GridInternals::revision(grid_);
  return was_replayed;
}

JumpMap::JumpMap(const Grid& grid, const Poll& poll)
    : grid_(grid), revision_(GridInternals::revision(grid)) {
  const std::int64_t width = padded(grid_.width());
  const std::int64_t height = padded(grid_.height());
  BitString rows(width / 64 * height);
  for (std::int64_t y = 0; y < grid_.height(); ++y) {
    std::int64_t word = (y + padding) * width / 64;
    for (const std::uint64_t bits : grid_.row(y)) {
      rows.word(word) |= bits << padding;
      rows.word(++word) |= bits >> (64 - padding);
    }
  }
  lanes_[1] = Lanes({grid, 1}, rows.transposed(width));
  lanes_[0] = Lanes({grid, 0}, std::move(rows));
  for (const unsigned heading : {2, 3}) {
    if (poll) poll();
    lanes_[heading] = Lanes({grid, heading}, lanes_[heading - 2].open().reversed());
  }
  build_diagonals(poll);
}

void JumpMap::build_diagonals(const Poll& poll) {
  const std::int64_t height = padded(grid_.height());
  const Lanes& rows = lanes_[0];
  // All four, turned back into rows.
  const std::array<BitString, 4> turns{
      rows.runs_to_jump_points(), lanes_[1].runs_to_jump_points().transposed(height),
      lanes_[2].runs_to_jump_points().reversed(),
      lanes_[3].runs_to_jump_points().reversed().transposed(height)};

  for (unsigned n = 0; n < 4; ++n) {
    const Step step = compass[4 + n];
    BitString blocked(rows.open().words());
    for (std::int64_t word = 0; word < blocked.words(); ++word) {
      const auto open = [&](Step to) { return rows.open().from(64 * word + rows.offset(to)); };
      blocked.word(word) = ~(open({step.dx, 0}) & open({0, step.dy}) & open(step));
    }
    const auto stride = static_cast<std::uint32_t>(lanes_[n & 2].offset(step));
    const auto slanted = [&](const BitString& bits) {
      if (poll) poll();
      return n < 2 ? bits.transposed(stride) : bits.reversed().transposed(stride);
    };
    diagonals_[n] = {slanted(blocked),
                     {slanted(turns[n]), slanted(turns[(n + 1) % 4])},
                     stride,
                     blocked.column_length(stride)};
  }
}

// An edit changes stops only on the squares around it. Farther off, it affects only the runs that
// lead into those squares: three lanes on each heading, as far back as the previous stop.
void JumpMap::set_open(Cell cell, bool open) {
  const auto for_each_approach = [&](auto visit) {
    for (unsigned heading = 0; heading < 4; ++heading) {
      for (int side = -1; side <= 1; ++side) {
        const Cell start = ahead(ahead(cell, heading, -1), (heading + 1) % 4, side);
        if (grid_.contains(square_of(start))) visit(heading, start, 3 * heading + side + 1);
      }
    }
  };
  std::array<bool, 12> found_one{};
  for_each_approach([&](unsigned heading, Cell start, unsigned i) {
    found_one[i] = finds_jump_point(heading, start);
  });

  for (Lanes& lanes : lanes_) lanes.set_open(cell, open);

  for (int i = 0; i < 9; ++i) {
    const Cell near = cell + Step{i % 3 - 1, i / 3 - 1};
    if (!grid_.contains(square_of(near))) continue;
    const unsigned legal = legal_headings(surroundings(near), CornerCutting::none);
    for (unsigned n = 0; n < 4; ++n) {
      diagonals_[n].blocked.set(diagonal_position(n, near), (legal >> (4 + n) & 1) == 0);
      set_turn(n, near, finds_jump_point(n, near));
    }
  }
  for_each_approach([&](unsigned heading, Cell at, unsigned i) {
    if (finds_jump_point(heading, at) == found_one[i]) return;
    while (!lanes_[heading].is_stop(lanes_[heading].position(at))) {
      at = ahead(at, heading, -1);
      if (!grid_.contains(square_of(at))) return;
      set_turn(heading, at, !found_one[i]);
    }
  });
}

void JumpMap::set_turn(unsigned heading, Cell cell, bool turns) {
  for (const unsigned side : {0, 1}) {
    const unsigned n = (heading - side) % 4;
    diagonals_[n].turns[side].set(diagonal_position(n, cell), turns);
  }
}

}  // namespace leaper::jump
