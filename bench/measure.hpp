#pragma once

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "leaper/grid.hpp"
#include "leaper/index.hpp"
#include "search/stopwatch.hpp"
#include "textbook.hpp"

namespace bench {

/// One run of a contender; it returns its own seconds.
using Run = std::function<double()>;

inline Run timed(std::function<void()> work) {
  return [work = std::move(work)] {
    const leaper::Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
  };
}

/// Runs the contenders in turn, so that noise falls on all alike, and gives each one's median.
inline std::vector<double> race(int rounds, const std::vector<Run>& contenders) {
  std::vector<std::vector<double>> times(contenders.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < contenders.size(); ++i) times[i].push_back(contenders[i]());
  }
  std::vector<double> medians;
  for (auto& seconds : times) {
    std::sort(seconds.begin(), seconds.end());
    medians.push_back(seconds[seconds.size() / 2]);
  }
  return medians;
}

inline double megabytes(const leaper::Index& index) {
  return static_cast<double>(index.bytes().size()) / 1e6;
}

/// So that each round asks its queries of a cold index.
inline void fill_the_caches() {
  static std::vector<std::uint64_t> filler(std::size_t{16} << 20);
  for (std::uint64_t& word : filler) ++word;
}

inline Run from_cold(const Run& run) {
  return [run] {
    fill_the_caches();
    return run();
  };
}

inline double geometric_mean(const std::vector<double>& values) {
  double logs = 0;
  for (const double value : values) logs += std::log(value);
  return std::exp(logs / static_cast<double>(values.size()));
}

/// A fast wrong answer is no result.
inline void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error("wrong answer: " + what);
}

inline TextbookMaze textbook_maze(const leaper::Grid& grid) {
  TextbookMaze maze{static_cast<int>(grid.height()), static_cast<int>(grid.width()), {}};
  for (int y = 0; y < maze.rows; ++y) {
    for (int x = 0; x < maze.columns; ++x) maze.squares.push_back(grid.is_open({x, y}) ? '.' : '#');
  }
  return maze;
}

inline std::pair<int, int> row_and_column(leaper::Square square) { return {square.y, square.x}; }

// The suites. Each prints a Markdown table.
void maze_search(std::uint64_t seed);
void maze_fields(std::uint64_t seed);
void maze_printing(std::uint64_t seed);
void maze_process(std::uint64_t seed);
void maze_memory(std::uint64_t seed);
void cost_races(std::uint64_t seed);
void cost_spreads(std::uint64_t seed);
void cost_memory(std::uint64_t seed);
void cost_matrix(std::uint64_t seed);
void cost_ranges(std::uint64_t seed);
void rule_races(std::uint64_t seed);
void own_states(std::uint64_t seed);
void awkward_inputs();
void awkward_rules();
void knights();
void games();
void slices();
void movingai_octile(const std::filesystem::path& folder);
void movingai_orthogonal(const std::filesystem::path& folder);
void movingai_threads(const std::filesystem::path& folder);
void index_queries(const std::filesystem::path& folder);
void index_over_squares(std::uint64_t seed);
void any_angle_queries(const std::filesystem::path& folder);

}  // namespace bench
