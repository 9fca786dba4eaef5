#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/problem.hpp"
#include "leaper/map.hpp"

namespace leaper::judging {

constexpr std::array<Step, 4> orthogonal_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// A maze as the judge format writes it: '.' road, '#' rock and '!' magma, with one S and one E.
struct TextMaze {
  std::vector<std::string> rows;

  TextMaze(Size size, char square) : rows(size.height, std::string(size.width, square)) {}
  /// From what text() wrote.
  explicit TextMaze(const std::string& input);

  std::int64_t width() const { return std::ssize(rows.front()); }
  std::int64_t height() const { return std::ssize(rows); }
  bool contains(Square square) const {
    return square.x >= 0 && square.x < width() && square.y >= 0 && square.y < height();
  }
  char& operator[](Square square) { return rows[square.y][square.x]; }
  char operator[](Square square) const { return rows[square.y][square.x]; }
  /// The squares that hold any of these characters, in reading order.
  std::vector<Square> all(std::string_view characters) const;
  Square start() const { return all("S").front(); }
  Square goal() const { return all("E").front(); }

  TextMaze transposed() const;
  /// The numbers of rows and columns, and then the rows.
  std::string text() const;
  Map map() const;
};

TextMaze make_maze_case(std::int64_t number, Size largest, Random& random);
void shrink_maze(TextMaze maze, const StillFails& still_fails);
std::vector<WrongMethod> wrong_maze_methods();

}  // namespace leaper::judging
