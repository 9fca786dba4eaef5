#include <cmath>
#include <set>

#include "formats/reading.hpp"
#include "leaper/solver.hpp"
#include "leaper/values.hpp"

namespace leaper::test {
namespace {

/// Cells with random walls between them, which can be drawn in several ways.
struct WalledCells {
  static constexpr int width = 7;
  static constexpr int height = 5;

  explicit WalledCells(Random& random) {
    for (Square cell; cell.y <= height; ++cell.y) {
      for (cell.x = 0; cell.x <= width; ++cell.x) {
        // The walls of the first row and column show where the posts stand, in every style.
        const bool fixed_top = cell.y == 0 || cell.y == height || cell.x == 0;
        const bool fixed_left = cell.x == 0 || cell.x == width || cell.y == 0;
        if (cell.x < width && (fixed_top || random.between(0, 2) == 0)) above.insert(cell);
        if (cell.y < height && (fixed_left || random.between(0, 2) == 0)) left.insert(cell);
      }
    }
  }

  /// By relaxing every passage until nothing changes; -1 without a route.
  double steps_between(Square from, Square to) const {
    std::map<Square, int> steps{{from, 0}};
    for (int round = 0; round < width * height; ++round) {
      for (const auto& [cell, count] : std::map(steps)) {
        const auto [x, y] = cell;
        if (!above.contains({x, y})) steps.emplace(Square{x, y - 1}, count + 1);
        if (!above.contains({x, y + 1})) steps.emplace(Square{x, y + 1}, count + 1);
        if (!left.contains({x, y})) steps.emplace(Square{x - 1, y}, count + 1);
        if (!left.contains({x + 1, y})) steps.emplace(Square{x + 1, y}, count + 1);
      }
    }
    return steps.contains(to) ? steps[to] : -1;
  }

  /// An empty `post` stands for the box-drawing character that fits.
  std::string drawn(const std::string& post, int inner_width, int inner_height) const {
    const std::string level = post.empty() ? "─" : "-";
    const std::string upright = post.empty() ? "│" : "|";
    std::string text;
    for (std::int64_t y = 0; y <= height; ++y) {
      std::string row;
      for (std::int64_t x = 0; x <= width; ++x) {
        text += (post.empty() ? box_at({x, y}) : post) +
                repeated(above.contains({x, y}) ? level : " ", inner_width);
        row += (left.contains({x, y}) ? upright : " ") + repeated(" ", inner_width);
      }
      text += '\n' + repeated(row + '\n', y < height ? inner_height : 0);
    }
    return text;
  }

  std::string underscored() const {
    std::string text;
    for (std::int64_t y = 0; y <= height; ++y, text += '\n') {
      for (std::int64_t x = 0; x <= width; ++x) {
        text += {left.contains({x, y - 1}) ? '|' : ' ', above.contains({x, y}) ? '_' : ' '};
      }
    }
    return text;
  }

  std::string box_at(Square post) const {
    constexpr std::array boxes{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                               "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    return boxes[left.count({post.x, post.y - 1}) + 2 * left.count(post) +
                 4 * above.count({post.x - 1, post.y}) + 8 * above.count(post)];
  }

  std::set<Square> above;
  std::set<Square> left;
};

TEST(Drawing, CountsCellsInEveryStyle) {
  Random random(12);
  for (int round = 0; round < 20; ++round) {
    const WalledCells cells(random);
    const Square from{1, 1};
    const Square to{random.between(1, 6), random.between(1, 4)};
    const double steps = cells.steps_between(from, to);
    for (const std::string& text :
         {cells.drawn("+", 1, 1), cells.drawn("+", 2, 1), cells.drawn("o", 3, 1),
          cells.drawn("+", 5, 2), cells.drawn("", 0, 0), cells.drawn("", 1, 0),
          cells.drawn("", 3, 1), cells.underscored()}) {
      const Map map = map_of(text);
      const Route route = Solver(map).solve(from, to);
      EXPECT_EQ(route.cost, steps < 0 ? HUGE_VAL : steps) << text;
      EXPECT_EQ(route.moves, steps) << text;
    }
  }
}

std::string cells_in(const std::string& text, const ReadOptions& options = {}) {
  std::string picture;
  const std::string error = error_from([&] { picture = picture_of(map_of(text, options)); });
  return picture.empty() ? error : picture;
}

TEST(Drawing, IsTheSameHoweverItWasSaved) {
  const Grid expected = map_of("+--+--+\n|S |  |\n+  +  +\n|   E |\n+--+--+\n").grid;
  Grid cells(2, 2);
  cells.set_thin_wall({0, 0}, {1, 0}, true);
  EXPECT_EQ(expected, cells);
  for (const char* text : {
           "\uFEFF+--+--+\r\n|S |  |\r\n+  +  +\r\n|   E |\r\n+--+--+",
           "\n\t+--+--+\n        |S |  |  \n\t+  +  +\n\t|   E |\n\t+--+--+\n\n",
           "+--+--+\n\n|S |  |\n\n+  +  +\n\n|   E |\n\n+--+--+\n",
           "Maze of the month\n2 2\n+-----+\n|s |  |\n|  +  |\n| . g |\n+-----+\nDrawn for - you\n",
           "╔═╦═╗\n║S║ ║\n║ ╵ ║\n║  E║\n╚═══╝\n",
           " S\n+  +--+\n|  |  |\n+  +  +\n|      E\n+--+--+\n",
           "+  +--+\n|  |  |\n+  +  +\n|\n+--+--+\n",
           "+--+--+\n   |  |\n+  +  +\n|   E |\n+--+--+\n",
       }) {
    EXPECT_EQ(cells_in(text), "S./.E") << text;
    EXPECT_EQ(map_of(text).grid, expected) << text;
  }
}

TEST(Drawing, MayBeLongAndThin) {
  EXPECT_EQ(cells_in("--- Room ---\n+-+-+-+\n S   E\n+-+-+-+\n"), "S.E");
  const std::string wall = repeated("+---", 5000) + "+\n";
  EXPECT_EQ(map_of(wall + '|' + repeated(" ", 19'999) + "|\n" + wall).grid.width(), 5000);
}

TEST(Drawing, TakesItsEndsFromItsGaps) {
  EXPECT_EQ(cells_in("+ + +-+\n|     |\n+-+-+ +\n"), "SSE") << "a wide gap";
  EXPECT_EQ(cells_in("+ + +-+\n| | | |\n+-+-+-+\n"), "SE.") << "the only two";
  const char* arrows = "┌─┬─┐\n→   │\n│ ╷ │\n│ │ →\n└─┴─┘\n";
  EXPECT_EQ(cells_in(arrows), "S./.E");
  EXPECT_THAT(map_of(arrows).notes, ElementsAre(HasSubstr("passed over: '→'")));
  EXPECT_THAT(cells_in("+ +-+ +\n|     |\n+-+ +-+\n", {.need_start = true}),
              HasSubstr("3x1 cells has 3 gaps (at 0,0 2,0 1,0)"));
}

TEST(Drawing, TakesALegendForWhatIsInItsCells) {
  const char* text = "+-+-+-+\n|A * B|\n+ + + +\n|  X  |\n+-+-+-+\n";
  EXPECT_EQ(cells_in(text, {.open = "*", .wall = "X", .start = "A", .goal = "B"}), "S.E/.#.");
  EXPECT_THAT(cells_in(text), refused_at(2, 2, "each of 'A*BX'"));
}

TEST(Drawing, TakesCostsAndTheCharactersOfRulesInItsCells) {
  const char* text = "+-+-+-+\n|S A E|\n+ +-+-+\n|~ a !|\n+-+-+-+\n";
  const Map map = map_of(text, {.costs = {{"~", 5}}, .rules = {.keys = "a"}});
  EXPECT_EQ(solve(map).cost, 5 + 1 + 5 + 1 + 1 + 1);
  EXPECT_EQ(map.terrain({2, 1}), Terrain::magma);
  EXPECT_THAT(reading_of("+-+-+\n|SaE|\n+-+-+\n", {.rules = {.keys = "a"}}),
              refused_at(2, 3, "a cell to itself"));
}

TEST(Drawing, IsReadByCharactersIfTheLegendNamesItsWalls) {
  const Map map = map_of("+-+-+\n|S E|\n+-+-+\n", {.open = " ", .wall = "+-|"});
  EXPECT_EQ(picture_of(map), "#####/#S.E#/#####");
  EXPECT_FALSE(map.grid.has_thin_walls());
  EXPECT_THAT(map.notes, ElementsAre(HasSubstr("each character is a square")));
}

TEST(Drawing, IsRefusedWhereItsCellsAreInDoubt) {
  EXPECT_THAT(reading_of("+---+\n|S.E|\n+---+\n"), refused_at(1, 1, "only a frame"));
  EXPECT_THAT(reading_of("+--+--+\n|S | E|\n+- +--+\n"), refused_at(3, 3, "part of the way"));
  EXPECT_THAT(reading_of("+--+--+\n|S  |E|\n+--+--+\n"), refused_at(1, 1, "do not line up"));
  EXPECT_THAT(reading_of("+--+--+\n|  S E|\n+--+--+\n"), refused_at(2, 4, "in no cell"));
  EXPECT_THAT(reading_of("+-+-+\n|S E|\n+ + +\n|   |\n"), refused_at(4, 1, "cut short"));
  EXPECT_THAT(reading_of(repeated("+-+-+\n|S E|\n+-+-+\n\n", 2)),
              refused_at(4, 1, "second drawing"));
  EXPECT_THAT(reading_of("+-+-+\n|S|E|\n+-+-+\n", {.radius = 1}), HasSubstr("no clearance"));
  EXPECT_THAT(reading_of("+-+-+\n|S|E|\n+-+-+\n", {.rules = {.wrap = true}}), HasSubstr("--wrap"));
  EXPECT_THAT(reading_of("+-+\n| |\n+" + repeated("-+", 20'000) + repeated("\n|\n+-+", 500)),
              HasSubstr("far too short"));
}

}  // namespace
}  // namespace leaper::test
