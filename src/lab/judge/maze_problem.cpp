#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>
#include <utility>

#include "judge/text_maze.hpp"
#include "leaper/solver.hpp"

namespace leaper::judging {

TextMaze::TextMaze(const std::string& input) {
  std::istringstream words(input);
  Size size;
  words >> size.height >> size.width;
  rows.resize(size.height);
  for (std::string& row : rows) words >> row;
}

std::vector<Square> TextMaze::all(std::string_view characters) const {
  std::vector<Square> squares;
  for (std::int64_t y = 0; y < height(); ++y) {
    for (std::size_t x = 0; (x = rows[y].find_first_of(characters, x)) != std::string::npos; ++x)
      squares.push_back({static_cast<std::int64_t>(x), y});
  }
  return squares;
}

TextMaze TextMaze::transposed() const {
  TextMaze result({height(), width()}, '.');
  for (const Square square : all("#!SE")) result[{square.y, square.x}] = (*this)[square];
  return result;
}

std::string TextMaze::text() const {
  return fmt::format("{} {}\n{}\n", height(), width(), fmt::join(rows, "\n"));
}

Map TextMaze::map() const {
  Map result(Grid(width(), height()), {start()}, {goal()});
  for (const Square square : all("#!")) result.grid.set_open(square, false);
  result.magma = SquareSet(width());
  for (const Square square : all("!")) result.magma.insert(square);
  return result;
}

namespace {

class MazeProblem final : public Problem {
 public:
  std::string make_case(std::int64_t number, const JudgeOptions& options,
                        Random& random) const override {
    return make_maze_case(number, options.size, random).text();
  }

  bool is_smaller(const std::string& a, const std::string& b) const override {
    return a.size() < b.size();
  }

  std::int64_t answer(const std::string& input) const override {
    return solve(TextMaze(input).map(), {.path = false}).moves;
  }

  void shrink(const std::string& input, const StillFails& still_fails) const override {
    shrink_maze(TextMaze(input), still_fails);
  }

  std::vector<WrongMethod> wrong_methods() const override { return wrong_maze_methods(); }

  std::string draw(const std::string& input, const PictureOptions& options) const override {
    const Map map = TextMaze(input).map();
    return leaper::draw(map, solve(map), options);
  }
};

}  // namespace

const Problem& maze_problem() {
  static const MazeProblem problem;
  return problem;
}

}  // namespace leaper::judging
