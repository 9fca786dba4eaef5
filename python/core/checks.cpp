// Checks a route that anyone found, and judges a program that anyone wrote.

#include "bindings.hpp"
#include "leaper/judge.hpp"
#include "leaper/verify.hpp"

namespace leaper::python {
namespace {

/// Adds the numbers that the caller states. Each is empty if it is not stated.
WrittenRoute with_numbers(WrittenRoute answer, const std::string& cost, const std::string& count) {
  if ((!cost.empty() && !answer.cost.empty()) || (!count.empty() && !answer.count.empty()))
    throw Error("the route's text states that number too; keep one");
  answer.cost += cost;
  answer.count += count;
  return answer;
}

/// From squares or text.
template <class... OnMap>
WrittenRoute written_route(nb::handle route, const std::string& cost, const std::string& count,
                           const Coordinates& coordinates, const OnMap&... map) {
  const Value value{route, "route"};
  WrittenRoute answer;
  if (!value.is_text()) {
    answer.squares = coordinates.squares(value).list;
  } else if (!value.text().empty()) {
    answer = read_route(Source::memory(value.text()), map...);
  }
  return with_numbers(std::move(answer), cost, count);
}

/// The same for a route of straight legs, from points or text.
WrittenRoute written_line(nb::handle route, const std::string& cost, const std::string& count,
                          const Map& map) {
  const Value value{route, "route"};
  WrittenRoute answer;
  if (!value.is_text()) {
    answer.points = Coordinates::of(map).points(value).list;
  } else if (!value.text().empty()) {
    answer = read_waypoints(Source::memory(value.text()), map);
  }
  return with_numbers(std::move(answer), cost, count);
}

/// The fields of a leaper.RouteReport.
nb::tuple to_fields(const RouteReport& report) {
  return nb::make_tuple(report.legal(), report.cheapest, report.cost, report.least_cost,
                        report.bad_step, to_string(report), report.misstated);
}

nb::tuple verify_on_map(const SharedMap& shared, nb::handle route, const std::string& cost,
                        const std::string& count, nb::handle start, nb::handle goal,
                        nb::handle smooth, nb::handle step_out, const nb::dict& keywords) {
  const auto map = shared.snapshot();
  Piece piece;
  read_keywords(keywords, piece);
  const MapView view = piece.view(*map);
  const auto as_asked = [&](WrittenRoute written) {
    written.step_out = Value{step_out, "step_out"}.flag();
    return written;
  };
  if (view.moves().is_any_angle()) {
    const PointEnds ends(*map, start, goal);
    const WrittenRoute line = as_asked(written_line(route, cost, count, *map));
    return to_fields(without_gil(
        [&](const Poll& poll) { return verify_line(view, ends.starts, ends.goals, line, poll); }));
  }
  const Ends ends(*map, start, goal);
  if (Value{smooth, "smooth"}.flag()) {
    const WrittenRoute line = as_asked(written_line(route, cost, count, *map));
    return to_fields(without_gil([&](const Poll& poll) {
      return verify_smoothed(view, ends.starts, ends.goals, line, poll);
    }));
  }
  const WrittenRoute answer =
      as_asked(written_route(route, cost, count, Coordinates::of(*map), *map));
  const bool is_blank = answer.squares.empty() && answer.directions.empty() && answer.cost.empty();
  if (is_blank && answer.step_out)
    throw Error("this route is empty; give its squares, or a cost of -1 if there is none");
  const bool is_text = nb::isinstance<nb::str>(route);
  return to_fields(without_gil([&](const Poll& poll) {
    if (!is_blank) return verify_answer(view, ends.starts, ends.goals, answer, poll);
    // No letters are a route that stays on its start, while no squares are no route at all.
    return is_text ? verify_directions(view, ends.starts, ends.goals, {}, poll)
                   : verify_route(view, ends.starts, ends.goals, {}, poll);
  }));
}

nb::tuple verify_knights_route(nb::handle route, const std::string& cost, const std::string& count,
                               nb::handle start, nb::handle goal) {
  const Board board;
  const Query query = Ends(board, start, goal).query();
  const WrittenRoute answer = written_route(route, cost, count, Coordinates::of(board));
  return to_fields(without_gil(
      [&](const Poll& poll) { return verify_knight(query.from, query.to, answer, poll); }));
}

/// The fields of a leaper.Judgement.
nb::dict judge_program(std::string_view exercise, const std::vector<std::string>& command,
                       const nb::dict& keywords) {
  JudgeOptions options;
  read_keywords(keywords, options);
  const Judgement judgement = without_gil([&](const Poll& poll) {
    options.poll = poll;
    return judge(parse_exercise(exercise), command, options);
  });

  nb::dict fields;
  fields["passed"] = judgement.passed();
  fields["cases"] = judgement.cases;
  fields["slowest"] = judgement.slowest;
  fields["summary"] = to_message(to_string(judgement));
  if (const std::optional<JudgeFailure>& failure = judgement.failure) {
    fields["verdict"] = to_string(failure->verdict);
    fields["input"] = failure->input;
    fields["expected"] = failure->expected;
    fields["got"] = to_message(failure->got);
    fields["errors"] = to_message(failure->errors);
  }
  return fields;
}

nb::list cases_of(std::string_view exercise, const std::optional<std::filesystem::path>& folder,
                  const nb::dict& keywords) {
  JudgeOptions options;
  read_keywords(keywords, options);
  const std::vector<JudgeCase> cases = without_gil([&](const Poll& poll) {
    options.poll = poll;
    std::vector<JudgeCase> made = judge_cases(parse_exercise(exercise), options);
    if (folder) save_cases(made, *folder);
    return made;
  });
  nb::list pairs;
  for (const auto& [input, answer] : cases) pairs.append(nb::make_tuple(input, answer));
  return pairs;
}

}  // namespace

void bind_checks(nb::module_& module) {
  module.def("verify", verify_on_map, "grid"_a, "route"_a, "cost"_a, "count"_a, "start"_a.none(),
             "goal"_a.none(), "smooth"_a.none(), "step_out"_a.none(), "options"_a);
  module.def("verify_knight", verify_knights_route);
  module.def("judge", judge_program);
  module.def("judge_cases", cases_of, "exercise"_a, "out"_a.none(), "options"_a);
}

}  // namespace leaper::python
