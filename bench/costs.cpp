// Maps with costs against the textbook Dijkstra.

#include <fmt/format.h>
#include <malloc.h>

#include <fstream>

#include "board/random.hpp"
#include "leaper/batch.hpp"
#include "leaper/field.hpp"
#include "measure.hpp"
#include "textbook_dijkstra.hpp"

namespace bench {
namespace {

using namespace leaper;

enum class Land { digits, hills, even_to_a_million, scales_to_a_million, nearly_flat };
constexpr std::array land_names{"random 1 to 9", "hills", "1 to 10^6, evenly",
                                "1 to 10^6, by scale", "1 to 1.001"};

TextbookRaster raster_of(Land land, int side, std::uint64_t seed) {
  Random random(seed);
  const auto fraction = [&] { return static_cast<double>(random.below(1'000'000'000)) / 1e9; };
  const std::array phase{6 * fraction(), 6 * fraction(), 6 * fraction()};
  const auto cost_at = [&](double x, double y) -> double {
    switch (land) {
      case Land::digits:
        return static_cast<double>(1 + random.below(9));
      case Land::hills:
        return 5 + 2.5 * std::sin(x / 47 + phase[0]) * std::cos(y / 61 + phase[1]) +
               1.5 * std::sin((x + 2 * y) / 173 + phase[2]);
      case Land::even_to_a_million:
        return 1 + 999'999 * fraction();
      case Land::scales_to_a_million:
        return std::pow(1e6, fraction());
      default:
        return 1 + fraction() / 1000;
    }
  };
  TextbookRaster raster{side, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) raster.costs.push_back(cost_at(x, y));
  }
  return raster;
}

/// Seconds a square for a field, and then for a corner-to-corner route: the textbook's, leaper's on
/// one thread, and leaper's on two.
std::vector<double> race_on(const TextbookRaster& raster, const Moves& moves) {
  const int side = raster.side;
  const Grid grid = Grid::from_costs(side, side, raster.costs);
  const Square goal{side - 1, side - 1};
  double least = 0;
  const auto textbook = [&](int stop) {
    const auto search = moves.is_octile() ? textbook_dijkstra<8> : textbook_dijkstra<4>;
    return timed([&, search, stop] { least = search(raster, stop).back(); });
  };
  const auto check = [&](double cost) { require(std::abs(cost / least - 1) < 1e-9, "a raster"); };
  // These are so short that the median of three costs little, even where the textbook runs once.
  const auto thrice = [](const Run& run) -> Run { return [run] { return race(3, {run})[0]; }; };
  const auto field = [&](int threads) {
    return thrice(timed([&, threads] {
      check(Field(grid, moves, {0, 0}, {.threads = threads}).distance(goal));
    }));
  };
  const auto route = [&](int threads) {
    return thrice(timed([&, threads] {
      check(Solver(grid, moves).solve({0, 0}, goal, {.threads = threads}).cost);
    }));
  };
  std::vector<double> times =
      race(side > 2000 ? 1 : 3,
           {textbook(-1), field(1), field(2), textbook(side * side - 1), route(1), route(2)});
  for (double& time : times) time /= static_cast<double>(side) * side;
  return times;
}

void print_races(std::span<const Land> lands, std::span<const int> sides, std::uint64_t seed) {
  fmt::print(
      "| Costs | Moves | Side | Field: textbook, ns | leaper | Ratio | On 2 threads "
      "| Route: textbook, ns | leaper | Ratio | On 2 threads |\n"
      "|---|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n");
  std::array<std::vector<double>, 6> ratios;
  for (const Land land : lands) {
    for (const Moves& moves : {Moves::orthogonal(), Moves::octile()}) {
      for (const int side : sides) {
        const std::vector<double> times = race_on(raster_of(land, side, seed), moves);
        fmt::print("| {} | {} | {} |", land_names[static_cast<int>(land)], to_string(moves), side);
        for (const int first : {0, 3}) {
          for (const int threads : {1, 2})
            ratios[first + threads].push_back(times[first] / times[first + threads]);
          fmt::print(" {:.0f} | {:.1f} | {:.1f}x | {:.1f}x |", times[first] * 1e9,
                     times[first + 1] * 1e9, ratios[first + 1].back(), ratios[first + 2].back());
        }
        fmt::print("\n");
        std::fflush(stdout);
      }
    }
  }
  fmt::print("| geometric mean | | | | | {:.1f}x | {:.1f}x | | | {:.1f}x | {:.1f}x |\n",
             geometric_mean(ratios[1]), geometric_mean(ratios[2]), geometric_mean(ratios[4]),
             geometric_mean(ratios[5]));
}

double status_bytes(std::string_view name) {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != name) continue;
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

double added_peak_bytes(const std::function<void()>& work) {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;
  const double before = status_bytes("VmRSS:");
  work();
  return status_bytes("VmHWM:") - before;
}

}  // namespace

void cost_races(std::uint64_t seed) {
  print_races(std::array{Land::digits, Land::hills}, std::array{500, 1580, 5000}, seed);
}

void cost_spreads(std::uint64_t seed) {
  print_races(std::array{Land::even_to_a_million, Land::scales_to_a_million, Land::nearly_flat},
              std::array{1580}, seed);
}

void cost_memory(std::uint64_t seed) {
  constexpr int side = 5000;
  const Grid grid = Grid::from_costs(side, side, raster_of(Land::hills, side, seed).costs);
  const auto bytes = [](const auto& work) { return added_peak_bytes(work) / side / side; };
  fmt::print("| Moves | Field, bytes a square | Route |\n|---|--:|--:|\n");
  for (const Moves& moves : {Moves::orthogonal(), Moves::octile()}) {
    fmt::print("| {} | {:.1f} | {:.1f} |\n", to_string(moves), bytes([&] {
                 return Field(grid, moves, {0, 0});
               }),
               bytes([&] {
                 return Solver(grid, moves).solve({0, 0}, {side - 1, side - 1});
               }));
  }
}

void cost_matrix(std::uint64_t seed) {
  constexpr int side = 500;
  const Grid grid = Grid::from_costs(side, side, raster_of(Land::digits, side, seed).costs);
  Random random(seed);
  std::vector<Square> points(50);
  for (Square& point : points) point = {random.below(side), random.below(side)};
  std::vector<Query> queries;
  for (const Square start : points) {
    for (const Square goal : points) queries.push_back({start, goal});
  }
  BatchSolver batch(grid, Moves::octile());
  double expanded = 0;
  for (const Route& route : batch.solve(queries)) expanded += static_cast<double>(route.expanded);
  const double seconds = race(5, {timed([&] { batch.matrix(points, points); })})[0];
  fmt::print("The matrix takes {:.0f} ms. A batch expands {:.2f} of a field a row.\n",
             seconds * 1e3, expanded / side / side / static_cast<double>(points.size()));
}

void cost_ranges(std::uint64_t seed) {
  constexpr int side = 16384;
  constexpr int units = 1000;
  const Grid grid = Grid::from_costs(side, side, raster_of(Land::digits, side, seed).costs);
  fmt::print("| Most cost | Squares in range | Microseconds |\n|--:|--:|--:|\n");
  for (const double most : {10, 30, 100}) {
    Random random(seed);
    std::size_t squares = 0;
    const auto ranges = [&] {
      squares = 0;
      for (int unit = 0; unit < units; ++unit) {
        const Square start{random.below(side), random.below(side)};
        squares += Field(grid, Moves::octile(), start, {.max_cost = most}).reached().size();
      }
    };
    const double seconds = race(5, {timed(ranges)})[0];
    fmt::print("| {} | {} | {:.1f} |\n", most, squares / units, seconds / units * 1e6);
  }
}

}  // namespace bench
