#pragma once

// Short programs that each answer one kind of question, as a contestant would write them. They
// share nothing with the library. A cost of -1 is no route.

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <queue>
#include <span>
#include <string>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

namespace bench::special {

using Offset = std::pair<int, int>;
using Steps = std::span<const Offset>;
constexpr std::array<Offset, 4> four{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<Offset, 8> knight{
    {{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}};

/// A square maze, row after row. Its ends are @ and $, as the keys take every letter.
struct Text {
  int side;
  std::string squares;
  bool wraps = false;

  int find(char character) const { return static_cast<int>(squares.find(character)); }
  /// The square that a step leads to, or -1 at a wall or an edge.
  int step(int from, Offset offset) const {
    int x = from % side + offset.first;
    int y = from / side + offset.second;
    if (x < 0 || y < 0 || x >= side || y >= side) {
      if (!wraps) return -1;
      x = (x + side) % side;
      y = (y + side) % side;
    }
    return squares[y * side + x] == '#' ? -1 : y * side + x;
  }
};

inline int key_bit(char c) { return c >= 'a' && c <= 'z' ? 1 << (c - 'a') : 0; }
inline int door_bit(char c) { return c >= 'A' && c <= 'Z' ? 1 << (c - 'A') : 0; }

/// Breadth-first search over a square and the first so many keys. Other doors are walls. It gives
/// the moves to each square, and stops once it has reached `goal`.
inline std::vector<int> distances(const Text& text, int start, int goal = -1, int keys = 0,
                                  Steps steps = four) {
  const std::size_t size = text.squares.size();
  std::vector<int> least(size, -1);
  std::vector<bool> seen(size << keys);
  std::queue<std::array<int, 3>> queue({{start, 0, 0}});
  for (; !queue.empty(); queue.pop()) {
    const auto [at, held, moves] = queue.front();
    if (least[at] < 0) least[at] = moves;
    if (at == goal) break;
    for (const auto& offset : steps) {
      const int next = text.step(at, offset);
      if (next < 0 || (door_bit(text.squares[next]) & ~held) != 0) continue;
      const int after = held | (key_bit(text.squares[next]) & ((1 << keys) - 1));
      if (seen[after * size + next]) continue;
      seen[after * size + next] = true;
      queue.push({next, after, moves + 1});
    }
  }
  return least;
}

/// Many short searches that share one array, which each marks with its own number.
inline int total_moves(const Text& text, const std::vector<std::pair<int, int>>& queries) {
  std::vector<int> seen_by(text.squares.size());
  int total = 0;
  int number = 0;
  for (const auto& [start, goal] : queries) {
    std::queue<std::pair<int, int>> queue({{start, 0}});
    for (++number; queue.front().first != goal; queue.pop()) {
      for (const auto& offset : four) {
        const int next = text.step(queue.front().first, offset);
        if (next >= 0 && std::exchange(seen_by[next], number) != number)
          queue.emplace(next, queue.front().second + 1);
      }
    }
    total += queue.front().second;
  }
  return total;
}

/// A rook's moves to each square. A line is left at a square that is no farther than its origin.
inline std::vector<int> rook_distances(const Text& text, int start) {
  std::vector<int> least(text.squares.size(), -1);
  least[start] = 0;
  for (std::queue<int> queue({start}); !queue.empty(); queue.pop()) {
    const int at = queue.front();
    for (const auto& offset : four) {
      for (int next = text.step(at, offset);
           next >= 0 && (least[next] < 0 || least[next] > least[at]);
           next = text.step(next, offset)) {
        if (std::exchange(least[next], least[at] + 1) < 0) queue.push(next);
      }
    }
  }
  return least;
}

/// From @ through every * to $, by the dynamic programme of Held and Karp.
inline int tour(const Text& text) {
  std::vector<int> visits;
  for (int at = 0; at < std::ssize(text.squares); ++at) {
    if (text.squares[at] == '*') visits.push_back(at);
  }
  const std::size_t count = visits.size();
  std::vector<std::vector<int>> legs(count);
  std::vector<int> least(count << count, INT32_MAX / 2);
  for (std::size_t i = 0; i < count; ++i) {
    const std::vector<int> from = distances(text, visits[i]);
    for (const int other : visits) legs[i].push_back(from[other]);
    legs[i].push_back(from[text.find('$')]);
    least[(count << i) + i] = from[text.find('@')];
  }
  const std::size_t all = (std::size_t{1} << count) - 1;
  int best = INT32_MAX;
  for (std::size_t made = 1; made <= all; ++made) {
    for (std::size_t last = 0; last < count; ++last) {
      if ((made >> last & 1) == 0) continue;
      int& cost = least[made * count + last];
      const std::size_t before = made ^ std::size_t{1} << last;
      for (std::size_t i = 0; i < count; ++i)
        cost = std::min(cost, least[before * count + i] + legs[last][i]);
      if (made == all) best = std::min(best, cost + legs[last][count]);
    }
  }
  return best;
}

/// The way to a key, and the keys of the doors and other keys that lie on it.
struct Way {
  int key;
  int moves;
  int needs;
};

inline std::vector<Way> ways_to_keys(const Text& text, int start) {
  std::vector<Way> ways;
  for (std::queue<std::array<int, 4>> queue({{start, -1, 0, 0}}); !queue.empty(); queue.pop()) {
    const auto [at, before, moves, needs] = queue.front();
    const char c = text.squares[at];
    if (key_bit(c) != 0) ways.push_back({c - 'a', moves, needs});
    for (const auto& offset : four) {
      const int next = text.step(at, offset);
      if (next >= 0 && next != before)
        queue.push({next, at, moves + 1, needs | key_bit(c) | door_bit(c)});
    }
  }
  return ways;
}

/// Every key of a maze without loops, by Dijkstra's algorithm over the last key and those held.
inline int collect_keys(const Text& text, int keys) {
  std::vector<std::vector<Way>> ways(keys + 1);
  for (int from = 0; from <= keys; ++from)
    ways[from] = ways_to_keys(text, text.find(from < keys ? static_cast<char>('a' + from) : '@'));
  std::unordered_map<int, int> least;
  using Entry = std::tuple<int, int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (queue.emplace(0, keys, 0); !queue.empty();) {
    const auto [moves, last, held] = queue.top();
    queue.pop();
    if (held == (1 << keys) - 1) return moves;
    for (const Way& way : ways[last]) {
      if ((held >> way.key & 1) != 0 || (way.needs & ~held) != 0) continue;
      const int after = held | 1 << way.key;
      int& known = least.try_emplace(after * 32 + way.key, INT32_MAX).first->second;
      if (moves + way.moves < known) queue.emplace(known = moves + way.moves, way.key, after);
    }
  }
  return -1;
}

}  // namespace bench::special
