#include "leaper/judge.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "json.hpp"
#include "options.hpp"
#include "recorder.hpp"

namespace leaper::cli {
namespace option {

constexpr Option exercise{"EXERCISE", "", "knight or maze"};
constexpr Option cases{"--cases", "N", "How many cases to run (default 200)"};
constexpr Option judged_range{"--range", "R",
                              "A knight's targets are within -R to R (default 100)"};
constexpr Option judged_size{"--size", "WxH", "The largest maze (default 20x20)"};
constexpr Option time_limit{"--time-limit", "S", "Seconds for each case (default 2)"};
constexpr Option cases_out{"--out", "DIR",
                           "With no COMMAND, write the cases as 001.in, 001.ans\n"
                           "and so on"};
constexpr Option draw_failure{"--draw", "FILE", "Draw the right route of a failing input here"};

}  // namespace option

namespace {

JudgeOptions judge_options(const Arguments& arguments, Exercise exercise) {
  const bool is_knight = exercise == Exercise::knight;
  if (is_knight && arguments.has(option::judged_size))
    throw Error("--size is for mazes; --range sets how far a knight's targets are");
  if (!is_knight && arguments.has(option::judged_range))
    throw Error("--range is for the knight; --size sets how large the mazes are");

  JudgeOptions options{.seed = chosen_seed(arguments)};
  options.cases =
      arguments.integer(option::cases, 1, JudgeOptions::max_cases).value_or(options.cases);
  options.range =
      arguments.integer(option::judged_range, 1, Board::max_coordinate).value_or(options.range);
  options.size = arguments.parse(option::judged_size, parse_size).value_or(options.size);
  options.time_limit = arguments.number(option::time_limit).value_or(options.time_limit);
  options.progress = [](std::int64_t done, std::int64_t total) {
    show_progress(done, total, "cases");
  };
  options.shrinking = [](std::int64_t runs) {
    show_status(fmt::format("A case failed. Looking for a smaller one: {} tried", runs));
  };
  return options;
}

void remark_on_few_cases(std::int64_t cases, const JudgeOptions& options) {
  if (cases < options.cases)
    note(fmt::format("only {} different cases of this size were found", cases));
}

Json to_json(const Judgement& judgement) {
  Json json = Json::object({{"passed", judgement.passed()}, {"cases", judgement.cases}});
  if (!judgement.failure) return json.add("slowest", judgement.slowest);
  const JudgeFailure& failure = *judgement.failure;
  return json.add("verdict", to_string(failure.verdict))
      .add("input", failure.input)
      .add("expected", failure.expected)
      .add("got", failure.got)
      .add("case", failure.case_number)
      .add("reason", failure.reason)
      .add("mistakes", failure.likely_mistakes)
      .add("stderr", failure.errors)
      .add("fully_shrunk", failure.fully_shrunk);
}

/// Without --draw or --json, the picture goes to the terminal.
Recorder recorder_for_failure(Arguments arguments) {
  if (!arguments.has(option::draw) && !arguments.has(option::json))
    arguments.add(option::draw, "-");
  Recorder recorder(arguments);
  if (recorder.picture_options().format == PictureFormat::gif)
    throw Error("there is no search for a GIF to show; draw a .png, .svg or .pdf");
  const auto command = arguments.all(option::program);
  recorder.protect({command.begin(), command.end()});
  return recorder;
}

void draw_right_route(const Judgement& judgement, const Recorder& recorder) {
  const std::int64_t moves = judgement.failure ? judgement.failure->expected : 0;
  if (recorder.writes_files() && judgement.passed()) {
    note("nothing failed, so no picture was drawn");
  } else if (moves > max_drawn_moves) {
    note("the right route is too long to draw");
  } else if (recorder.writes_files() || (recorder.draws() && moves > 0)) {
    if (!recorder.writes_files()) print("A right route:\n");
    recorder.save_picture(draw(judgement, recorder.picture_options()));
  }
}

Exit run_judge(const Arguments& arguments) {
  arguments.require(option::exercise, "leaper judge maze -- ./a.out");
  const Exercise exercise = parse_exercise(arguments.text(option::exercise));
  const JudgeOptions options = judge_options(arguments, exercise);

  if (arguments.has(option::cases_out)) {
    const std::string folder = arguments.text(option::cases_out);
    if (arguments.has(option::program))
      throw Error("--out writes the cases and runs nothing; leave out either it or the command");
    if (folder.empty() || folder == "-") throw Error("--out needs the name of a folder");
    const std::vector<JudgeCase> cases = judge_cases(exercise, options);
    save_cases(cases, folder);
    remark_on_few_cases(std::ssize(cases), options);
    report(fmt::format("Wrote {} cases in {}", cases.size(), folder));
    return Exit::answered;
  }

  arguments.require(option::program,
                    fmt::format("leaper judge {} -- ./a.out", arguments.text(option::exercise)));
  const Recorder recorder = recorder_for_failure(arguments);
  const Judgement judgement = judge(exercise, arguments.all(option::program), options);
  remark_on_few_cases(judgement.cases, options);
  arguments.has(option::json) ? print_json(to_json(judgement)) : print(to_string(judgement));
  draw_right_route(judgement, recorder);
  return judgement.passed() ? Exit::answered : Exit::fault_found;
}

}  // namespace

Command judge_command() {
  using namespace option;
  return {"judge",
          "Test anyone's solution to the knight or the maze",
          R"(It runs COMMAND once a case, and gives it "X Y" or a maze on standard input.
The first word that it prints is its answer. If a case fails, leaper shows the
smallest input that does, and exits with 1. This is no sandbox.

Examples:
  leaper judge maze -- ./a.out
  leaper judge knight --range 30 -- python3 knight.py
  leaper judge maze --cases 20 --out tests)",
          grouped({{"Options", {exercise, program, time_limit, json, draw_failure}},
                   {"The cases", {cases, seed, judged_range, judged_size, cases_out}}}),
          run_judge,
          {{cases_out, {time_limit, json, draw_failure}}}};
}

}  // namespace leaper::cli
