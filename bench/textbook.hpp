#pragma once

// The baseline: breadth-first search as the textbook has it.

#include <array>
#include <queue>
#include <utility>
#include <vector>

namespace bench {

struct TextbookMaze {
  int rows = 0;
  int columns = 0;
  std::vector<char> squares;
};

/// Fills `distance` outward from the start, and stops at the goal. Both are (row, column).
inline int textbook_bfs(const TextbookMaze& maze, std::pair<int, int> start,
                        std::pair<int, int> goal, std::vector<int>& distance) {
  constexpr std::array<int, 4> down{-1, 1, 0, 0};
  constexpr std::array<int, 4> right{0, 0, -1, 1};
  const int rows = maze.rows;
  const int columns = maze.columns;
  distance.assign(maze.squares.size(), -1);
  distance[start.first * columns + start.second] = 0;
  std::queue<std::pair<int, int>> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const auto [row, column] = queue.front();
    const int steps = distance[row * columns + column];
    if (queue.front() == goal) return steps;
    for (int i = 0; i < 4; ++i) {
      const int r = row + down[i];
      const int c = column + right[i];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      const int next = r * columns + c;
      if (maze.squares[next] == '#' || maze.squares[next] == '!' || distance[next] >= 0) continue;
      distance[next] = steps + 1;
      queue.emplace(r, c);
    }
  }
  return -1;
}

}  // namespace bench
