#include <nlohmann/json.hpp>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using Count = Program;

TEST_F(Count, AddsALastLine) {
  EXPECT_EQ(answer("leaper maze --count", rows("S../.../..E")), "4\n6\n");
  EXPECT_EQ(answer("leaper maze --count --path", "S.E"), "2\n0,0 1,0 2,0\n1\n");
  EXPECT_EQ(answer("leaper maze --count --path", "S#E"), "-1\n0\n");
  EXPECT_EQ(answer("leaper knight --count", "a1 h8\n0 0\n1 1\n"), "6\n108\n0\n1\n2\n2\n");
  EXPECT_EQ(answer("leaper knight 1 0 --moves camel --count"), "-1\n0\n");
}

TEST_F(Count, GivesDigitsAndSquaresInJson) {
  const auto members = [&](const std::string& command, const std::string& input = "") {
    const auto object = nlohmann::json::parse(run(command + " --count --json", input).out);
    return object.at("status").dump() + object.at("routes").dump() +
           object.at("squares_on_routes").dump();
  };
  EXPECT_EQ(members("leaper knight 80 0"), R"("found""137846528820"441)");  // 40 choose 20
  EXPECT_EQ(members("leaper maze", "S#E"), R"("unreachable""0"0)");
  EXPECT_EQ(members("leaper knight 80 0 --max-expanded 500"), R"("limit-reached"nullnull)");

  const std::string cells = "+--+--+\n|S    |\n+  +  +\n|    E|\n+--+--+\n";
  EXPECT_EQ(members("leaper maze", cells), R"("found""2"4)");
  write("queries.txt", "0 0 1 1\n");
  EXPECT_EQ(members("leaper maze --queries queries.txt", cells), R"("found""2"4)");
}

TEST_F(Count, OtherOptionsChooseOnlyTheRouteThatIsPrinted) {
  const std::string open = rows("S../.../..E");
  EXPECT_THAT(split(answer("leaper maze --count --fewest-turns --directions", open)),
              ElementsAre("4", testing::AnyOf("RRDD", "DDRR"), "6"));
  EXPECT_EQ(run("leaper maze --count --closest", "S.#E").out, "1\n0\n");

  const Outcome misled = run("leaper knight 4 0 --count --heuristic '99 * (dx == 2)'");
  EXPECT_THAT(misled.err, HasSubstr("is not the least; the least is 2"));
  EXPECT_THAT(misled.out, EndsWith("\n2\n"));
}

TEST_F(Count, ABatchKeepsItsOrder) {
  write("open.txt", rows("S../.../..E"));
  std::string queries;
  std::string expected;
  for (int i = 0; i < 30; ++i) {
    queries += "0 0 2 2\n0 0 2 1\n1 1 1 1\n";
    expected += "4\n6\n3\n3\n0\n1\n";
  }
  EXPECT_EQ(answer("leaper maze open.txt --queries - --count --threads 2", queries), expected);
}

TEST_F(Count, PastTheBudgetThereIsNoAnswer) {
  const Outcome one = run("leaper knight 1000000 1000000 --count");
  EXPECT_EQ(one.status, 3);
  EXPECT_THAT(one.out, IsEmpty());
  EXPECT_THAT(one.err, HasSubstr("a route costs 666668, but counting them all needs more"));
  EXPECT_THAT(run("leaper knight 1e18 0 --count").err, HasSubstr("whatever the budget"));

  const Outcome several = run("leaper knight --count --max-expanded 50", "80 0\n1 1\n");
  EXPECT_EQ(several.status, 3);
  EXPECT_EQ(several.out, "limit-reached\nlimit-reached\n2\n2\n");
}

TEST_F(Count, ShadesTheSquares) {
  const std::string maze = rows("S#../..../..E./....");
  const std::string text = answer("leaper maze --count --fewest-turns --draw -", maze);
  EXPECT_THAT(text, HasSubstr(rows("S#../*xx./**E./....")));
  EXPECT_THAT(text, HasSubstr("4 moves; 3 cheapest routes"));
  EXPECT_THAT(text, HasSubstr("x on a cheapest route"));
  EXPECT_THAT(answer("leaper maze --count --fewest-turns --algorithm bfs --draw -", maze),
              HasSubstr(rows("S#../*xxo/**E.")));

  // The picture holds the routes on both sides of the one that it shows.
  EXPECT_THAT(answer("leaper knight 200 0 --count --draw k.svg && cat k.svg"),
              HasSubstr("about 1.00e29 cheapest routes"));  // 100 choose 50
  const std::string board = answer("leaper knight 40 0 --count --draw - | grep -v route");
  EXPECT_EQ(std::count(board.begin(), board.end(), 'x'), 11 * 11 - 21);

  write("cells.txt", "+--+--+\n|S    |\n+  +  +\n|    E|\n+--+--+\n");
  EXPECT_THAT(answer("leaper maze cells.txt --count --draw c.svg && cat c.svg"),
              HasSubstr("2x2 map: 2 moves; 2 cheapest routes"));
}

}  // namespace
}  // namespace leaper::test
