// The baseline as a whole program: a judge maze on standard input, the answer on standard output.

#include <iostream>

#include "textbook.hpp"

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  bench::TextbookMaze maze;
  std::cin >> maze.rows >> maze.columns;
  maze.squares.resize(static_cast<std::size_t>(maze.rows) * maze.columns);
  std::pair<int, int> start;
  std::pair<int, int> goal;
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      char& square = maze.squares[row * maze.columns + column];
      std::cin >> square;
      if (square == 'S') start = {row, column};
      if (square == 'E') goal = {row, column};
    }
  }
  std::vector<int> distance;
  std::cout << bench::textbook_bfs(maze, start, goal, distance) << '\n';
}
