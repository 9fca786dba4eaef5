// Solutions with one fault each, for the tests of `leaper judge`: faulty knight|maze FAULT.
// With a fault that it does not know, such as "none", it is right.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace {

using Place = std::pair<int, int>;

std::string fault;

int knight_moves(int x, int y) {
  if (fault == "no-negative-targets" && (x < 0 || y < 0)) return -1;
  if (fault == "small-array" && std::max(std::abs(x), std::abs(y)) >= 64) std::abort();
  if (fault == "first-quadrant") x = std::abs(x), y = std::abs(y);
  const auto estimate = [&](Place at) {
    const int dx = std::abs(x - at.first);
    const int dy = std::abs(y - at.second);
    if (fault == "closes-early") return (dx + dy) / 3;
    return fault == "manhattan" ? dx + dy : std::max({dx + 1, dy + 1, (dx + dy + 2) / 3 * 2}) / 2;
  };
  if (fault == "no-exceptions") return estimate({0, 0}) + ((estimate({0, 0}) + x + y) & 1);

  std::priority_queue<std::tuple<int, int, Place>> open;
  std::map<Place, int> best{{{0, 0}, 0}};
  for (open.emplace(0, 0, Place{0, 0});;) {
    const auto [minus_f, g, at] = open.top();
    open.pop();
    if (at == Place{x, y}) return g;
    for (const auto& [a, b] :
         {Place{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}) {
      const Place next{at.first + a, at.second + b};
      if (fault == "first-quadrant" && std::min(next.first, next.second) < 0) continue;
      if (best.contains(next) && (fault == "closes-early" || best[next] <= g + 1)) continue;
      best[next] = g + 1;
      open.emplace(-(g + 1 + estimate(next)), g + 1, next);
    }
  }
}

std::vector<int> maze_neighbours(const std::string& maze, int rows, int columns, int at) {
  std::vector<Place> moves{{0, 1}, {1, 0}};
  if (fault != "right-and-down") moves.insert(moves.end(), {{0, -1}, {-1, 0}});
  if (fault == "diagonal") moves.insert(moves.end(), {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}});
  const int first = fault == "skips-first-row" ? 1 : 0;

  std::vector<int> neighbours;
  for (const auto& [down, right] : moves) {
    const int row = at / columns + down;
    const int column = at % columns + right;
    const int next = row * columns + column;
    if (next < 0 || next >= rows * columns || row < first) continue;
    if (fault != "flat-array" && (column < first || column >= columns)) continue;
    if (maze[next] != '#' && (maze[next] != '!' || fault == "magma")) neighbours.push_back(next);
  }
  return neighbours;
}

int maze_steps(int rows, int columns) {
  if (fault == "swapped") std::swap(rows, columns);
  std::string maze;
  for (char square = 0; std::scanf(" %c", &square) == 1;) maze += square;
  if (fault == "small-array" && columns > 16) std::abort();

  std::vector<int> steps(maze.size(), -1);
  std::deque open{static_cast<int>(maze.find('S'))};
  for (steps[open[0]] = 0; !open.empty();) {
    if (fault == "stack") std::swap(open.front(), open.back());
    const int at = open.front();
    open.pop_front();
    if (maze[at] == 'E') return steps[at] + (fault == "counts-squares" ? 1 : 0);
    if (fault == "step-limit" && steps[at] == 220) break;
    for (const int next : maze_neighbours(maze, rows, columns, at)) {
      if (steps[next] >= 0) continue;
      steps[next] = steps[at] + 1;
      open.push_back(next);
    }
  }
  return fault == "zero-for-no-route" ? 0 : -1;
}

}  // namespace

int main(int argc, char** argv) {
  int first = 0;
  int second = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the judge's input is sound
  if (argc != 3 || std::scanf("%d %d", &first, &second) != 2) return 2;
  fault = argv[2];
  const int answer = argv[1][0] == 'k' ? knight_moves(first, second) : maze_steps(first, second);
  if (fault == "label") std::printf("Steps: ");
  std::printf(fault == "decimal" ? "%d.0\n" : "%d\n", answer);
}
