// Wrong ways to solve a maze, each written as a small change to the right one.

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <utility>

#include "judge/text_maze.hpp"

namespace leaper::judging {
namespace {

enum class Order { breadth_first, depth_first, nearest_to_goal };

/// With these values it is the right method.
struct Walker {
  std::string_view enters = ".E";
  std::vector<Step> steps{orthogonal_steps.begin(), orthogonal_steps.end()};
  /// Where a step onto this square really lands. Off the maze, it is not taken.
  Square (*landing)(Square square, Size size) = [](Square square, Size /*size*/) { return square; };
  Order order = Order::breadth_first;
  /// Whether a square is closed when it is taken from the list, and not when it is put there.
  bool closes_late = false;
};

std::int64_t steps_taken(const TextMaze& maze, const Walker& walker) {
  const Square goal = maze.goal();
  TextMaze closed({maze.width(), maze.height()}, 0);
  using Entry = std::pair<Square, std::int64_t>;
  std::deque<Entry> waiting{{maze.start(), 0}};
  const auto is_farther = [&](const Entry& a, const Entry& b) {
    return std::abs(a.first.x - goal.x) + std::abs(a.first.y - goal.y) >
           std::abs(b.first.x - goal.x) + std::abs(b.first.y - goal.y);
  };

  while (!waiting.empty()) {
    if (walker.order == Order::nearest_to_goal)
      std::pop_heap(waiting.begin(), waiting.end(), is_farther);
    const bool oldest = walker.order == Order::breadth_first;
    const auto [square, steps] = oldest ? waiting.front() : waiting.back();
    oldest ? waiting.pop_front() : waiting.pop_back();
    if (square == goal) return steps;
    if (std::exchange(closed[square], 1) == 1 && walker.closes_late) continue;
    for (const Step step : walker.steps) {
      const Square next = walker.landing(square + step, {maze.width(), maze.height()});
      if (!maze.contains(next) || closed[next] == 1 ||
          walker.enters.find(maze[next]) == std::string_view::npos) {
        continue;
      }
      if (!walker.closes_late) closed[next] = 1;
      waiting.emplace_back(next, steps + 1);
      if (walker.order == Order::nearest_to_goal)
        std::push_heap(waiting.begin(), waiting.end(), is_farther);
    }
  }
  return -1;
}

WrongMethod wrong_answer(std::string description,
                         std::function<std::int64_t(const TextMaze&)> method) {
  return {std::move(description),
          [method = std::move(method)](const std::string& input, std::int64_t answer) {
            return method(TextMaze(input)) == answer;
          }};
}

WrongMethod wrong_walk(std::string description, Walker walker) {
  return wrong_answer(std::move(description), [walker = std::move(walker)](const TextMaze& maze) {
    return steps_taken(maze, walker);
  });
}

WrongMethod wrong_count(std::string description, std::int64_t too_many) {
  return wrong_answer(std::move(description), [too_many](const TextMaze& maze) {
    const std::int64_t steps = steps_taken(maze, {});
    return steps < 0 ? steps : steps + too_many;
  });
}

WrongMethod wrong_order(std::string description, Order order) {
  const auto gives = [order](const std::string& input, std::int64_t answer) {
    const TextMaze maze(input);
    Walker walker{.order = order};
    std::sort(walker.steps.begin(), walker.steps.end());
    do {
      for (const bool closes_late : {false, true}) {
        walker.closes_late = closes_late;
        if (steps_taken(maze, walker) == answer) return true;
      }
    } while (std::next_permutation(walker.steps.begin(), walker.steps.end()));
    return false;
  };
  return {std::move(description), gives, true};
}

std::int64_t steps_with_sides_swapped(const TextMaze& maze) {
  TextMaze misread({maze.height(), maze.width()}, '.');
  for (const Square square : maze.all("#!SE")) {
    const std::int64_t index = square.y * maze.width() + square.x;
    misread[{index % misread.width(), index / misread.width()}] = maze[square];
  }
  return steps_taken(misread, {});
}

std::int64_t steps_between_corners(TextMaze maze) {
  for (const Square end : maze.all("SE")) maze[end] = '.';
  const Square last{maze.width() - 1, maze.height() - 1};
  if (maze[last] != '.') return -1;
  maze[{0, 0}] = 'S';
  maze[last] = 'E';
  return steps_taken(maze, {});
}

constexpr Square off_the_maze{-1, -1};

Square land_off_first_lines(Square square, Size /*size*/) {
  return square.x > 0 && square.y > 0 ? square : off_the_maze;
}

Square land_off_last_lines(Square square, Size size) {
  return square.x < size.width - 1 && square.y < size.height - 1 ? square : off_the_maze;
}

Square land_by_negative_index(Square square, Size size) {
  return {square.x < 0 ? size.width - 1 : square.x, square.y < 0 ? size.height - 1 : square.y};
}

Square land_in_one_array(Square square, Size size) {
  const std::int64_t index = square.y * size.width + square.x;
  return index < 0 ? off_the_maze : Square{index % size.width, index / size.width};
}

}  // namespace

std::vector<WrongMethod> wrong_maze_methods() {
  constexpr Step right{1, 0};
  constexpr Step down{0, 1};
  return {
      wrong_walk("It walks through magma (!).", {.enters = ".E!"}),
      wrong_walk("It walks through rock (#).", {.enters = ".E#"}),
      wrong_walk("It walks through both rock (#) and magma (!).", {.enters = ".E#!"}),
      wrong_walk("It never reaches E. Perhaps it steps only onto '.'.", {.enters = "."}),
      wrong_count("It counts the squares of the route, and not its steps.", 1),
      wrong_count("It leaves one step out, such as the last one onto E.", -1),
      wrong_walk("It takes diagonal steps.",
                 {.steps = {right, down, -right, -down, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}),
      wrong_walk("It steps only right and down.", {.steps = {right, down}}),
      wrong_walk("It never steps up.", {.steps = {right, down, -right}}),
      wrong_walk("It never steps down.", {.steps = {right, -down, -right}}),
      wrong_walk("It never steps left.", {.steps = {right, down, -down}}),
      wrong_walk("It never steps right.", {.steps = {-right, down, -down}}),
      wrong_walk("It never enters the first row or column. Perhaps it tests > 0 for >= 0.",
                 {.landing = land_off_first_lines}),
      wrong_walk("It never enters the last row or column.", {.landing = land_off_last_lines}),
      wrong_walk("It steps off the top or the left and comes in opposite, as index -1 does in "
                 "Python.",
                 {.landing = land_by_negative_index}),
      wrong_walk("It steps from the end of one row to the start of the next.",
                 {.landing = land_in_one_array}),
      wrong_answer("It reads the columns first, but the first number is the rows.",
                   steps_with_sides_swapped),
      wrong_answer("It goes from the top left to the bottom right, wherever S and E are.",
                   steps_between_corners),
      wrong_order("It searches depth first, as with a stack or recursion, and stops at the first "
                  "route. A queue finds the shortest.",
                  Order::depth_first),
      wrong_order("It heads greedily for E, and stops at the first route.",
                  Order::nearest_to_goal)};
}

}  // namespace leaper::judging
