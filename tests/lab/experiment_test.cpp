#include "leaper/experiment.hpp"

#include <cstdlib>

#include "helpers.hpp"

namespace leaper::test {
namespace {

using testing::ElementsAre;

/// Distances from 0,0 to the squares within ±20.
class NearDistances {
 public:
  explicit NearDistances(const Moves& moves)
      : rows_(oracle_distances(Grid(81, 81), moves, std::array{Square{40, 40}})) {}
  double operator()(Square square) const { return rows_[40 + square.y][40 + square.x]; }

 private:
  std::vector<std::vector<double>> rows_;
};

std::vector<Square> targets_of(const Experiment& experiment) {
  std::vector<Square> targets;
  targets.reserve(experiment.measurements.size());
  for (const Measurement& row : experiment.measurements) targets.push_back(row.target);
  return targets;
}

TEST(Experiment, SolvesEachTargetWithAllFourHeuristics) {
  std::int64_t calls = 0;
  const Experiment experiment =
      run_experiment({.instances = 15, .range = 20, .progress = [&](auto done, auto total) {
                        EXPECT_EQ(done, ++calls);
                        EXPECT_EQ(total, 60);
                      }});
  EXPECT_THAT(experiment.heuristics, ElementsAre("zero", "manhattan3", "bound", "exact"));
  ASSERT_EQ(experiment.measurements.size(), 60);
  const NearDistances distance(Moves::knight());
  for (const Measurement& row : experiment.measurements) {
    ASSERT_LE(std::max(std::abs(row.target.x), std::abs(row.target.y)), 20);
    EXPECT_EQ(row.length, distance(row.target));
    EXPECT_TRUE(row.heuristic != "exact" || row.expanded == row.length);
    EXPECT_GT(row.seconds, 0);
    EXPECT_FALSE(row.suboptimal);
  }
}

TEST(Experiment, TheSeedAloneDecidesTheTargets) {
  const auto targets = [](const Heuristic& heuristic, std::uint64_t seed) {
    return targets_of(run_experiment({.heuristics = {heuristic}, .instances = 5, .seed = seed}));
  };
  EXPECT_EQ(targets(Heuristic::exact(), 1), targets(Heuristic::bound(), 1));
  EXPECT_NE(targets(Heuristic::exact(), 1), targets(Heuristic::exact(), 2));
}

TEST(Experiment, OtherPiecesGetTargetsThatTheyCanReach) {
  for (const char* piece : {"camel", "2,4", "3,3", "knight+0,1"}) {
    const Moves moves = Moves::parse(piece);
    const NearDistances distance(moves);
    const Experiment experiment = run_experiment({.moves = moves, .instances = 8, .range = 6});
    EXPECT_THAT(experiment.heuristics, ElementsAre("zero", "exact"));
    for (const Measurement& row : experiment.measurements) {
      EXPECT_GT(row.length, 0) << piece;
      EXPECT_EQ(row.length, distance(row.target)) << piece;
    }
  }
}

TEST(Experiment, MarksJustTheRoutesThatAreTooLong) {
  const Experiment experiment =
      run_experiment({.heuristics = {Heuristic::parse("3*(dx+dy)")}, .instances = 30, .range = 20});
  const NearDistances distance(Moves::knight());
  for (const Measurement& row : experiment.measurements) {
    EXPECT_EQ(row.suboptimal, static_cast<double>(row.length) > distance(row.target));
  }
  EXPECT_THAT(summarise(experiment), HasSubstr("not the shortest"));
}

TEST(Experiment, ASearchOverBudgetHasNoLength) {
  const Experiment experiment = run_experiment(
      {.heuristics = {Heuristic::zero()}, .instances = 2, .range = 1'000'000, .max_expanded = 50});
  EXPECT_EQ(experiment.measurements[0].status, Status::limit_reached);
  EXPECT_THAT(to_csv(experiment), HasSubstr(",zero,,50,"));
  EXPECT_THAT(summarise(experiment), HasSubstr("2 of 2 searches hit the budget"));
}

TEST(Experiment, CallablesWithOneNameStayApart) {
  const auto nothing = [](auto, auto) { return 0.0; };
  EXPECT_THAT(
      run_experiment({.heuristics = {nothing, nothing}, .instances = 1, .range = 3}).heuristics,
      ElementsAre("custom", "custom (2)"));
}

TEST(Experiment, RefusesBadOptions) {
  EXPECT_THAT([] { run_experiment({.instances = 0}); }, refuses("instances"));
  EXPECT_THAT([] { run_experiment({.instances = 1'000'001}); }, refuses("instances"));
  EXPECT_THAT([] { run_experiment({.range = 0}); }, refuses("range"));
  EXPECT_THAT([] { run_experiment({.moves = Moves::leaper(0, 500)}); }, refuses("500 or more"));
}

Experiment made_up(const std::vector<std::string>& names) {
  Experiment experiment{.heuristics = names};
  for (const std::string& name : names) {
    experiment.measurements.push_back({{3, -4},
                                       name,
                                       Status::found,
                                       3,
                                       10,
                                       50,
                                       2e-6,
                                       false,
                                       Algorithm::astar,
                                       {},
                                       3,
                                       3,
                                       3,
                                       40,
                                       3.25});
    experiment.measurements.push_back({{9, 9},
                                       name,
                                       Status::found,
                                       6,
                                       31,
                                       90,
                                       4e-6,
                                       false,
                                       Algorithm::astar,
                                       {},
                                       6,
                                       6,
                                       6,
                                       59,
                                       1.75});
  }
  return experiment;
}

TEST(Experiment, FormulasStayTextInTheCsv) {
  EXPECT_EQ(
      to_csv(made_up({"exact"})),
      "x,y,heuristic,length,expanded,generated,seconds,algorithm,cost,peak_frontier,branching\n"
      "3,-4,exact,3,10,50,0.000002000,astar,3,40,3.250000\n9,9,exact,6,31,90,0.000004000,astar,6,"
      "59,1.750000\n");
  EXPECT_THAT(to_csv(made_up({"max(dx,dy)", "-dx", "=say \"hi\""})),
              AllOf(HasSubstr(R"csv(,"max(dx,dy)",)csv"), HasSubstr(",'-dx,"),
                    HasSubstr(R"(,"'=say ""hi""",)")));
}

TEST(Experiment, TheSummaryGivesMeans) {
  Experiment experiment = made_up({"exact"});
  EXPECT_THAT(summarise(experiment),
              testing::ContainsRegex("exact +2 +4.5 +20.5 +3.0 +49.5 +2.500 +0.0%\n"));
  for (Measurement& row : experiment.measurements) row.algorithm = Algorithm::greedy;
  experiment.measurements[1].least_cost = 4;
  experiment.measurements[1].suboptimal = true;
  EXPECT_THAT(summarise(experiment), AllOf(testing::ContainsRegex("greedy exact .* 25.0%\n"),
                                           testing::Not(HasSubstr("admissible"))));

  const Folder folder;
  experiment.maze = MazeKind::rooms;
  experiment.size = {9, 7};
  experiment.scale = PlotScale::linear;
  ASSERT_TRUE(save_experiment(experiment, folder.path())) << "is gnuplot installed?";
  EXPECT_THAT(folder.read("expanded.svg"),
              AllOf(HasSubstr("2 rooms mazes of 9x7"), HasSubstr("cost +25.0%"),
                    testing::Not(HasSubstr("log scale"))));
}

TEST(Experiment, ComparesMethodsOnAMap) {
  Map map(grid_of("...#.../.#...#./.#.#.#./...#.../#######/......."));
  map.grid.set_cost({2, 1}, 7);
  const Experiment experiment = run_experiment({.instances = 12, .map = &map});
  ASSERT_EQ(experiment.measurements.size(), 5 * 12);
  int dearer = 0;
  for (const Measurement& row : experiment.measurements) {
    const double least = oracle_cost(map.grid, map.moves, {&row.start, 1}, {&row.target, 1});
    ASSERT_GT(least, 0);
    EXPECT_EQ(row.least_cost, least);
    EXPECT_EQ(row.suboptimal, row.cost > least);
    EXPECT_EQ(row.may_miss, row.algorithm == Algorithm::dfs || row.algorithm == Algorithm::greedy);
    dearer += row.suboptimal ? 1 : 0;
  }
  EXPECT_GT(dearer, 0);

  const Map apart(grid_of(".#."));
  EXPECT_THAT([&] { run_experiment({.map = &apart}); }, refuses("joined none"));
}

TEST(Experiment, AFormulaThatIsProvedGetsNoWarning) {
  const auto summary = [](const char* formula) {
    return summarise(
        run_experiment({.heuristics = {Heuristic::parse(formula)}, .instances = 1, .range = 3}));
  };
  EXPECT_THAT(summary("chebyshev / 2"), testing::Not(HasSubstr("may miss")));
  EXPECT_THAT(summary("dx == 99 ? 99 : 0"), HasSubstr("may miss"));
}

TEST(Plots, AreDrawnWithNamesAsText) {
  const Folder folder;
  const std::string command = "`touch " + (folder.path() / "ran").string() + "`";
  Experiment experiment = made_up({"dx<2&&dy^2>x_1", command, "a\"b\ne\n'c\\", "e"});
  experiment.measurements[0].suboptimal = true;
  ASSERT_TRUE(save_experiment(experiment, folder.path() / "it's new")) << "is gnuplot installed?";
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "ran"));
  EXPECT_EQ(folder.read("it's new/results.csv"), to_csv(experiment));
  for (const std::string plot : {"it's new/expanded", "it's new/time"}) {
    EXPECT_THAT(folder.read(plot + ".png"), testing::StartsWith("\x89PNG"));
    EXPECT_THAT(folder.read(plot + ".svg"),
                AllOf(HasSubstr("dx&lt;2&amp;&amp;dy^2"), testing::Not(HasSubstr("dx<2")),
                      HasSubstr("`touch"), HasSubstr("Solution length (moves)"),
                      HasSubstr("not the shortest route")));
  }
}

TEST(Plots, HoldOnlyCharactersThatXmlAllows) {
  const Folder folder;
  const std::vector<std::string> odd{"\uFFFF", "\uFFFE", "\u2028", "\x01", "\xFF"};
  std::vector<std::string> names;
  names.reserve(odd.size());
  for (const std::string& character : odd)
    names.push_back(std::to_string(names.size()) + character + "tail");
  ASSERT_TRUE(save_experiment(made_up(names), folder.path()));
  const std::string svg = folder.read("time.svg");
  for (const std::string& character : odd) EXPECT_THAT(svg, testing::Not(HasSubstr(character)));
  EXPECT_THAT(svg, AllOf(HasSubstr("tail<"), testing::ContainsRegex("</svg>\\s*$")));
}

TEST(Plots, SayHowManySearchesTheyOmit) {
  const Folder folder;
  Experiment experiment = made_up({"zero"});
  for (Measurement& row : experiment.measurements) row.status = Status::limit_reached;
  ASSERT_TRUE(save_experiment(experiment, folder.path())) << "is gnuplot installed?";
  EXPECT_THAT(folder.read("time.svg"), HasSubstr("2 searches over budget"));
}

TEST(Plots, WithoutGnuplotTheCsvIsStillWritten) {
  const Folder folder;
  const char* search_path = std::getenv("PATH");
  const std::string saved = search_path ? search_path : "";
  setenv("PATH", folder.path().c_str(), 1);
  const bool plotted = save_experiment(made_up({"exact"}), folder.path());
  setenv("PATH", saved.c_str(), 1);
  EXPECT_FALSE(plotted);
  EXPECT_THAT(folder.read("results.csv"), HasSubstr("3,-4,exact"));
}

TEST(Plots, AFolderThatCannotBeMadeIsNamed) {
  const Folder folder;
  folder.write("taken", "");
  EXPECT_THAT([&] { return save_experiment(made_up({"exact"}), folder.path() / "taken"); },
              refuses("taken"));
}

}  // namespace
}  // namespace leaper::test
