#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>
#include <unordered_set>
#include <utility>

#include "board/names.hpp"
#include "judge/problem.hpp"
#include "leaper/board.hpp"
#include "leaper/error.hpp"
#include "leaper/output_file.hpp"

namespace leaper {
namespace judging {
namespace {

void check_case_options(Exercise exercise, const JudgeOptions& options) {
  const auto require = [](bool holds, const std::string& option, const std::string& rule) {
    if (!holds) throw Error(fmt::format("--{} must be {}", option, rule)).naming({option});
  };
  require(options.cases >= 1 && options.cases <= JudgeOptions::max_cases, "cases",
          fmt::format("from 1 to {}", JudgeOptions::max_cases));
  if (exercise == Exercise::knight) {
    require(options.range >= 1 && options.range <= Board::max_coordinate, "range",
            "from 1 to 10^18");
    return;
  }
  const auto [width, height] = options.size;
  require(std::min(width, height) >= 1 && std::max(width, height) <= JudgeOptions::max_side, "size",
          fmt::format("from 1 to {} a side", JudgeOptions::max_side));
  require(width * height > 1, "size", "more than 1x1, to hold both S and E");
  constexpr std::int64_t max_squares = 1 << 28;
  require(options.cases * width * height <= max_squares, "cases",
          fmt::format("at most {} for mazes of this size", max_squares / (width * height)));
}

bool holds_something_else(const std::filesystem::path& path, const std::string& bytes) {
  std::error_code missing;
  if (!std::filesystem::exists(path, missing)) return false;
  if (std::filesystem::file_size(path, missing) != bytes.size()) return true;
  std::ifstream file(path, std::ios::binary);
  return std::string(std::istreambuf_iterator<char>(file), {}) != bytes;
}

}  // namespace
}  // namespace judging

Exercise parse_exercise(std::string_view name) {
  constexpr std::array<std::string_view, 2> names{"knight", "maze"};
  return parse_name<Exercise>("exercise", names, name);
}

std::vector<JudgeCase> judge_cases(Exercise exercise, const JudgeOptions& options) {
  judging::check_case_options(exercise, options);
  const judging::Problem& problem = judging::problem_of(exercise);
  Random random(options.seed);
  std::vector<JudgeCase> cases;
  std::unordered_set<std::string> seen;

  // So many repeats in a row mean that hardly any other case exists.
  constexpr int max_repeats = 5000;
  for (std::int64_t number = 0, repeats = 0;
       std::ssize(cases) < options.cases && repeats < max_repeats; ++number) {
    if (options.poll) options.poll();
    const auto [input, is_new] = seen.insert(problem.make_case(number, options, random));
    repeats = is_new ? 0 : repeats + 1;
    if (is_new) cases.push_back({*input, problem.answer(*input)});
  }
  std::stable_sort(cases.begin(), cases.end(), [&](const JudgeCase& a, const JudgeCase& b) {
    return problem.is_smaller(a.input, b.input);
  });
  return cases;
}

void save_cases(std::span<const JudgeCase> cases, const std::filesystem::path& folder) {
  const std::size_t digits = std::max<std::size_t>(std::to_string(cases.size()).size(), 3);
  const auto for_each_file = [&](auto action) {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const std::string name = fmt::format("{:0{}}", i + 1, digits);
      action(folder / (name + ".in"), cases[i].input);
      action(folder / (name + ".ans"), std::to_string(cases[i].answer) + '\n');
    }
  };

  for_each_file([](const std::filesystem::path& path, const std::string& bytes) {
    if (!judging::holds_something_else(path, bytes)) return;
    throw Error(
        "this file holds something else, and would be replaced; move the old cases, or choose "
        "another folder with --out",
        {path.string()})
        .naming({"out"});
  });
  std::error_code code;
  std::filesystem::create_directories(folder, code);
  if (code) throw Error("cannot create the folder: " + code.message(), {folder.string()}, code);
  for_each_file(write_file);
}

}  // namespace leaper
