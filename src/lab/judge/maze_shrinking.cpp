// Shrinks a failing maze as delta debugging does (Zeller and Hildebrandt, 2002): it tries to remove
// large parts first, and halves their size until it is down to single rows and squares.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "judge/text_maze.hpp"

namespace leaper::judging {
namespace {

/// An end in the removed rows moves to the nearest row on one side. Nothing if there is no row
/// there, or if the other end is in the way.
std::optional<TextMaze> without_rows(TextMaze maze, std::int64_t first, std::int64_t count,
                                     bool ends_move_up) {
  for (const Square end : maze.all("SE")) {
    if (end.y < first || end.y >= first + count) continue;
    const Square place{end.x, ends_move_up ? first - 1 : first + count};
    if (!maze.contains(place) || maze[place] == 'S' || maze[place] == 'E') return std::nullopt;
    maze[place] = maze[end];
  }
  maze.rows.erase(maze.rows.begin() + first, maze.rows.begin() + first + count);
  return maze;
}

/// remove_lines() and replace() tell whether they made the maze smaller.
class MazeShrinker {
 public:
  MazeShrinker(TextMaze maze, const StillFails& still_fails)
      : maze_(std::move(maze)), still_fails_(still_fails) {}

  /// Removing parts cannot turn every maze into one of the very smallest, so they are tried first.
  void try_smallest() {
    for (const char* const text :
         {"1 2 SE", "1 2 ES", "1 3 S#E", "1 3 S!E", "1 3 S.E", "2 2 S. .E", "2 2 .S E."}) {
      const TextMaze small{std::string(text)};
      if (small.width() * small.height() >= maze_.width() * maze_.height()) return;
      if (accept(small) || accept(small.transposed())) return;
    }
  }

  bool remove_lines(bool columns) {
    const auto upright = [&](const TextMaze& maze) { return columns ? maze.transposed() : maze; };
    const auto lines = [&] { return columns ? maze_.width() : maze_.height(); };
    const std::int64_t before = lines();
    for (std::int64_t count = lines() / 2; count > 0; count /= 2) {
      const auto removes = [&](std::int64_t first, bool ends_move_up) {
        const auto smaller = without_rows(upright(maze_), first, count, ends_move_up);
        return smaller && accept(upright(*smaller));
      };
      for (std::int64_t first = 0; first + count <= lines();) {
        if (!removes(first, true) && !removes(first, false)) first += count;
      }
    }
    return lines() < before;
  }

  bool replace(std::string_view characters, char plainer) {
    std::vector<Square> squares = maze_.all(characters);
    const std::int64_t before = std::ssize(squares);
    for (std::int64_t count = before; count > 0; count /= 2) {
      for (std::int64_t first = 0; first + count <= std::ssize(squares);) {
        TextMaze smaller = maze_;
        for (std::int64_t i = first; i < first + count; ++i) smaller[squares[i]] = plainer;
        if (accept(std::move(smaller))) {
          squares.erase(squares.begin() + first, squares.begin() + first + count);
        } else {
          first += count;
        }
      }
    }
    return std::ssize(squares) < before;
  }

 private:
  bool accept(TextMaze smaller) {
    if (!still_fails_(smaller.text())) return false;
    maze_ = std::move(smaller);
    return true;
  }

  TextMaze maze_;
  const StillFails& still_fails_;
};

}  // namespace

void shrink_maze(TextMaze maze, const StillFails& still_fails) {
  MazeShrinker shrinker(std::move(maze), still_fails);
  shrinker.try_smallest();
  // Magma turns to rock where it can, so that any which is left is part of the fault.
  while (shrinker.remove_lines(false) || shrinker.remove_lines(true) ||
         shrinker.replace("#!", '.') || shrinker.replace("!", '#')) {
  }
}

}  // namespace leaper::judging
