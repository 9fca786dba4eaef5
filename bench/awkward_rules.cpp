// Easy questions under rules, each at its usual size and at ten times that area, against a short
// program for that question alone. leaper's time includes reading the maze from memory.

#include <fmt/format.h>

#include <numeric>

#include "board/random.hpp"
#include "leaper/leaper.hpp"
#include "measure.hpp"
#include "special_programs.hpp"

namespace bench {
namespace {

using namespace leaper;
using special::Text;

/// leaper may take twice a second, or twice the special program's time if that is longer.
double most_seconds(double special_seconds) { return 2 * std::max(special_seconds, 1.0); }

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// Each function gives the cost, or the sum of the costs, with -1 for no route.
struct Question {
  std::function<double()> ours;
  std::function<double()> theirs{};
};

Text ground(int side, double walls = 0) {
  Text text{side, std::string(static_cast<std::size_t>(side) * side, '.')};
  Random random(1);
  for (char& square : text.squares) square = walls > 0 && random.chance(walls) ? '#' : '.';
  for (int i = 0; i < 9; ++i)
    text.squares[i / 3 * side + i % 3] = text.squares.end()[-1 - i / 3 * side - i % 3] = '.';
  text.squares.front() = '@';
  text.squares.back() = '$';
  return text;
}

Text with(Text text, std::string_view characters) {
  Random random(2);
  for (const char character : characters) {
    std::int64_t at = 0;
    while (text.squares[at] != '.') at = random.below(std::ssize(text.squares));
    text.squares[at] = character;
  }
  return text;
}

Text gated(Text text, char gate) {
  text.squares.end()[-2] = gate;
  text.squares.end()[-1 - text.side] = '#';
  return text;
}

Text goal_nearby(Text text) {
  std::swap(text.squares[2], text.squares.back());
  return text;
}

/// A maze without loops, with 26 keys. Each door lies on the way to a later key, and to no earlier.
Text vault(int side) {
  const Grid grid = generate_maze(MazeKind::perfect, side, side, 1, 0).grid;
  Text text = ground(side);
  for (int at = 0; at < side * side; ++at)
    text.squares[at] = grid.is_open({at % side, at / side}) ? '.' : '#';
  int middle = side / 2 * (side + 1);
  while (text.squares[middle] != '.') ++middle;
  text.squares[middle] = '@';
  text = with(text, letters);

  const std::vector<int> depth = special::distances(text, middle);
  const Text bare = text;
  std::vector<bool> is_on_a_way(depth.size());
  Random random(3);
  for (const char key : letters) {
    std::vector<int> fresh;
    for (int at = bare.find(key); depth[at] > 0 && !is_on_a_way[at];) {
      is_on_a_way[at] = true;
      if (text.squares[at] == '.') fresh.push_back(at);
      const auto leads_back = [&](auto step) {
        return bare.step(at, step) >= 0 && depth[bare.step(at, step)] < depth[at];
      };
      at = bare.step(at, *std::ranges::find_if(special::four, leads_back));
    }
    if (key > 'a' && !fresh.empty())
      text.squares[fresh[random.below(std::ssize(fresh))]] =
          static_cast<char>('A' + random.below(key - 'a'));
  }
  return text;
}

using Reader = std::function<Map()>;

Reader reader(const Text& text, const Rules& rules, const Moves& moves = Moves::orthogonal()) {
  std::string bytes;
  for (std::int64_t y = 0; y < text.side; ++y)
    bytes.append(text.squares, y * text.side, text.side) += '\n';
  return [=] {
    const ReadOptions options{.format = Format::text, .start = "@", .goal = "$", .rules = rules};
    Map map = read_map(Source::memory(bytes, "maze"), options);
    map.moves = moves;
    return map;
  };
}

double cost_of(const Route& route) {
  require(route.status != Status::limit_reached, "the budget ran out");
  return route.found() ? route.cost : -1;
}

std::function<double()> solving(const Reader& read) {
  return [=] { return cost_of(solve(read())); };
}

/// The special program tracks the first so many keys.
Question one_route(const Text& text, const Reader& read, int keys,
                   special::Steps steps = special::four) {
  return {solving(read), [=] {
            return special::distances(text, text.find('@'), text.find('$'), keys,
                                      steps)[text.find('$')];
          }};
}

Question one_key_matters(int side, bool is_there) {
  const Text text = with(
      gated(ground(side), 'A'),
      std::string("bcdefghijklmnopqrstuvwxyzBCDEFGHIJKLMNOPQRSTUVWXYZ") + (is_there ? "a" : ""));
  return one_route(text, reader(text, {.keys = std::string(letters)}), 1);
}

Question among_doors(int side) {
  const Text text = with(goal_nearby(ground(side)), std::string(200, 'A') + 'a');
  return one_route(text, reader(text, {.keys = "a"}, Moves::knight()), 1, special::knight);
}

Question matrix_with_keys(int side) {
  Text text = ground(side);
  for (int y = 0; y < side; ++y) {
    for (int wall = 1; wall <= 3; ++wall)
      text.squares[y * side + wall * side / 4] = y == wall * side / 5 ? "ABC"[wall - 1] : '#';
  }
  text = with(text, "abcabc");
  std::vector<Square> points;
  for (Random random(4); points.size() < 100;) {
    const Square point{random.below(side), random.below(side)};
    if (text.squares[point.y * side + point.x] == '.') points.push_back(point);
  }
  return {[points, read = reader(text, {.keys = "abc"})] {
            const Map map = read();
            double sum = 0;
            for (const double cost : BatchSolver(map, 1).matrix(points, points))
              sum += cost == no_route ? -1 : cost;
            return sum;
          },
          [=] {
            const auto index = [&](Square at) { return static_cast<int>(at.y * side + at.x); };
            double sum = 0;
            for (const Square from : points) {
              const std::vector<int> row = special::distances(text, index(from), -1, 3);
              for (const Square to : points) sum += row[index(to)];
            }
            return sum;
          }};
}

/// The special program finds only the cost.
Question counted_tour(int side) {
  const Text text = with(ground(side), std::string(15, '*'));
  return {[read = reader(text, {.visit = "*"})] {
            const Map map = read();
            const Routes routes = count_routes(map, map.starts, map.goals, {.path = false});
            require(routes.status() == Status::found, "the budget ran out");
            return routes.route().cost;
          },
          [=] { return special::tour(text); }};
}

Question tour_of(int side, std::size_t visits, Rules rules, double walls) {
  Text text = ground(side, walls);
  const std::vector<int> reached = special::distances(text, 0);
  for (std::size_t at = 1; at < reached.size(); ++at) {
    if (reached[at] < 0) text.squares[at] = '#';
  }
  text = with(text, std::string(visits, '*'));
  const bool is_quick = rules == Rules{} && visits <= 20;
  rules.visit = std::string("*");
  Question question{solving(reader(text, rules))};
  if (is_quick) question.theirs = [=] { return special::tour(text); };
  return question;
}

Question every_key(int side) {
  const Text text = vault(side);
  return {solving(reader(text, {.keys = std::string(letters), .visit = std::string(letters)})),
          [=] { return special::collect_keys(text, 26); }};
}

Question walled_in(int side, const Rules& rules, const Moves& moves = Moves::orthogonal()) {
  Text text = gated(ground(side), '#');
  text.squares.end()[-2 - side] = '#';
  return one_route(text, reader(text, rules, moves), 0);
}

Question cut_in_two(int side, const Rules& rules) {
  Text text = ground(side);
  text.squares.replace(static_cast<std::size_t>(side / 2) * side, side, side, '#');
  return one_route(text, reader(text, rules), 0);
}

/// Each goes one step to the right. No rule is in its way, so the plain answer holds.
Question short_queries(int side, const Rules& rules, std::string_view marks) {
  const Text text = with(ground(side), marks);
  std::vector<Query> queries;
  std::vector<std::pair<int, int>> pairs;
  const std::vector<int> times =
      rules.spread ? special::distances(text, text.find('!')) : std::vector<int>();
  for (Random random(5); queries.size() < 1000;) {
    const Square from{random.below(side - 1), random.below(side)};
    const auto at = static_cast<int>(from.y * side + from.x);
    if (text.squares.compare(at, 2, "..") != 0 || (rules.spread && times[at] < 4)) continue;
    queries.push_back({from, from + Step{1, 0}});
    pairs.emplace_back(at, at + 1);
  }
  return {[queries, read = reader(text, rules)] {
            const Map map = read();
            double sum = 0;
            for (const Route& route : BatchSolver(map, 1).solve(queries)) sum += cost_of(route);
            return sum;
          },
          [=] { return special::total_moves(text, pairs); }};
}

Question whole_field(int side, const Rules& rules, const Moves& moves, double walls) {
  Text text = ground(side, walls);
  text.wraps = rules.wrap;
  return {[side, read = reader(text, rules, moves)] {
            const Map map = read();
            const Field field(map, map.starts);
            double sum = 0;
            std::vector<double> row(side);
            for (int y = 0; y < side; ++y) {
              field.read_row(y, row);
              for (const double cost : row) sum += cost == no_route ? -1 : cost;
            }
            return sum;
          },
          [=] {
            const std::vector<int> field =
                moves.rides() ? special::rook_distances(text, 0) : special::distances(text, 0);
            return std::accumulate(field.begin(), field.end(), 0.0);
          }};
}

Question other_colour(int side) {
  return {[=] {
            return cost_of(solve(Board(side, side), Moves::bishop(), {0, 0}, {1, 0}));
          },
          [] { return -1; }};
}

struct QuestionFamily {
  const char* name;
  int side;
  std::function<Question(int side)> make;
};

std::vector<QuestionFamily> question_families() {
  const auto turning = Rules{.turn_cost = 1};
  const auto walker = Moves::orthogonal();
  return {
      {"26 doors, one with no key", 12, [](int n) { return one_key_matters(n, false); }},
      {"26 doors, one key that matters", 40, [](int n) { return one_key_matters(n, true); }},
      {"a near goal, 200 doors, knight", 1000, among_doors},
      {"a matrix of 100 points, 3 keys", 200, matrix_with_keys},
      {"15 visits, counted", 40, counted_tour},
      {"20 visits, 20% walls", 40, [](int n) { return tour_of(n, 20, {}, 0.2); }},
      {"32 visits, 20% walls", 40, [](int n) { return tour_of(n, 32, {}, 0.2); }},
      {"20 visits, turns", 40, [=](int n) { return tour_of(n, 20, turning, 0); }},
      {"20 visits, 3 breaks, 30% walls", 40,
       [](int n) { return tour_of(n, 20, {.breaks = 3}, 0.3); }},
      {"26 keys to collect", 81, every_key},
      {"goal walled in, turns", 1000, [=](int n) { return walled_in(n, turning); }},
      {"goal walled in, queen", 1000, [](int n) { return walled_in(n, {}, Moves::queen()); }},
      {"map cut in two, turns", 1000, [=](int n) { return cut_in_two(n, turning); }},
      {"bishop, other colour", 1265, other_colour},
      {"1,000 steps, wrap", 1000, [](int n) { return short_queries(n, {.wrap = true}, ""); }},
      {"1,000 steps, portals", 1000, [](int n) { return short_queries(n, {.portal = "p"}, "pp"); }},
      {"1,000 steps, keys", 1000, [](int n) { return short_queries(n, {.keys = "ab"}, "aAbB"); }},
      {"1,000 steps, breaks", 1000, [](int n) { return short_queries(n, {.breaks = 2}, ""); }},
      {"1,000 steps, turns", 1000, [=](int n) { return short_queries(n, turning, ""); }},
      {"1,000 steps, magma", 1000, [](int n) { return short_queries(n, {.spread = true}, "!"); }},
      {"field, wrap", 1000, [=](int n) { return whole_field(n, {.wrap = true}, walker, 0); }},
      {"field, wrap, 20% walls", 1000,
       [=](int n) { return whole_field(n, {.wrap = true}, walker, 0.2); }},
      {"field, rook", 1000, [](int n) { return whole_field(n, {}, Moves::rook(), 0); }},
      {"field, rook, 20% walls", 1000,
       [](int n) { return whole_field(n, {}, Moves::rook(), 0.2); }},
  };
}

/// Prints a cell for each of the two times. Returns whether leaper was quick enough.
bool compare(const Question& question, const char* name) {
  std::array<double, 2> costs{};
  std::vector<Run> runs{timed([&] { costs[0] = question.ours(); })};
  if (question.theirs) runs.push_back(timed([&] { costs[1] = question.theirs(); }));
  std::vector<double> times = race(1, runs);
  if (std::accumulate(times.begin(), times.end(), 0.0) < 1) times = race(3, runs);
  if (!question.theirs) {
    fmt::print(" | {:.1f} |", times[0] * 1e3);
    return times[0] <= most_seconds(0);
  }
  require(costs[0] == costs[1], name);
  fmt::print(" {:.1f} | {:.1f} |", times[1] * 1e3, times[0] * 1e3);
  return times[0] <= most_seconds(times[1]);
}

}  // namespace

void awkward_rules() {
  fmt::print(
      "| Question | Side | Special, ms | leaper, ms | Side | Special, ms | leaper, ms |\n"
      "|---|--:|--:|--:|--:|--:|--:|\n");
  std::string slow;
  for (const auto& [name, side, make] : question_families()) {
    fmt::print("| {} |", name);
    for (const int size : {side, static_cast<int>(side * std::sqrt(10)) | side % 2}) {
      fmt::print(" {} |", size);
      if (!compare(make(size), name)) slow += fmt::format(" {} ({});", name, size);
    }
    fmt::print("\n");
  }
  if (!slow.empty()) throw std::runtime_error("too slow:" + slow);
}

}  // namespace bench
