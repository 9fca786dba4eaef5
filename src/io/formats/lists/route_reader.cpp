#include "leaper/lists.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "formats/brackets.hpp"
#include "formats/input.hpp"
#include "formats/places.hpp"
#include "formats/strings.hpp"

namespace leaper {
namespace formats {
namespace {

/// A route may be one line of any length, so it is read a field at a time.
class FieldStream {
 public:
  explicit FieldStream(Source source) : input_(std::move(source)) { input_.pass_byte_order_mark(); }

  /// Empty at the end. A very long field comes in pieces.
  std::string_view next() {
    while (true) {
      const std::string_view text = input_.peek(window).substr(0, window);
      std::string_view ahead = text;
      const std::string_view field = take_field(ahead);
      if (const std::size_t gap = text.size() - ahead.size() - field.size(); gap > 0) {
        last_separator_ = text[gap - 1];
        pass_gap(gap);
        continue;  // the window may have cut the field short
      }
      line_ = input_.line_number();
      column_of_field_ = column_;
      column_ += std::ssize(field);
      if (ahead.starts_with(')'))  // so that no other field pays for its Location
        at_place(where(), [&] { check_sign_is_certain(last_separator_, field, ahead.front()); });
      input_.skip(field.size());
      if (!field.empty() && !is_digit(field.back())) check_utf8(field, where());
      return field;
    }
  }

  /// If only a whole number is left, on a line of its own, this takes it. It may be of any length.
  std::string take_last_line() {
    for (std::size_t wanted = 64;; wanted *= 2) {
      const std::string_view ahead = input_.peek(wanted);
      const std::string_view number = trim(ahead);
      if (!std::all_of(number.begin(), number.end(), is_digit)) return "";
      if (ahead.size() >= wanted) continue;
      const std::size_t first = ahead.find(number);
      if (number.empty() || first == 0 || !is_line_break(ahead[first - 1])) return "";
      std::string taken(number);
      input_.skip(ahead.size());
      return taken;
    }
  }

  /// If a JSON object is ahead, this takes all that is left.
  std::string take_json() {
    const std::string_view ahead = trim(input_.peek(window));
    if (!ahead.starts_with('{') || !trim(ahead.substr(1)).starts_with('"')) return "";
    std::string text;
    for (std::string_view part; !(part = input_.peek(1)).empty(); input_.skip(part.size()))
      text += part;
    return text;
  }

  Location where() const { return input_.at(line_, column_of_field_); }
  std::int64_t line() const { return line_; }

 private:
  static constexpr std::size_t window = 512;

  void pass_gap(std::size_t length) {
    const std::uint64_t end = input_.position() + length;
    while (input_.position() < end) column_ = input_.pass_byte() ? 1 : column_ + 1;
  }

  Input input_;
  char last_separator_ = 0;
  std::int64_t column_ = 1;
  std::int64_t line_ = 1;
  std::int64_t column_of_field_ = 1;
};

void add_directions(std::string_view field, Location where, std::vector<Step>& steps) {
  constexpr std::array<Step, 4> step_of{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const std::string word = lower_case(field);
  const bool spelt = is_among(word, "up down left right");
  for (std::size_t at = 0; at < (spelt ? 1 : word.size()); ++at) {
    const std::size_t index = std::string_view("udlr").find(word[at]);
    if (index == npos) {
      if (where.column > 0) where.column += static_cast<std::int64_t>(at);
      std::string_view rest = field.substr(at);
      take_character(rest);
      throw refusal(where,
                    "{} is not a direction; a route is squares (1,1 2,1) or the letters "
                    "U, D, L and R",
                    quote(field.substr(at, field.size() - at - rest.size())));
    }
    steps.push_back(step_of[index]);
  }
}

bool is_arrow(std::string_view field) { return field == "->" || field == "\u2192"; }

Error incomplete_place(std::string_view x, const Map& map, const Location& where) {
  if (map.levels > 1)
    return Error("the route's numbers do not come in threes; on levels a square is X,Y,Z", where);
  return refusal(where, "{} has no Y; a square is X,Y", quote(x));
}

bool tell_one_route(const WrittenRoute& route, const Map& map) {
  bool same = route.directions.size() + 1 == route.squares.size();
  const bool steps_by_one = !map.rules.wrap && !map.rules.slide;
  for (std::size_t step = 0; same && steps_by_one && step < route.directions.size(); ++step) {
    same = map.grid.contains(route.squares[step]) &&
           route.squares[step] + route.directions[step] == route.squares[step + 1];
  }
  return same;
}

/// What the places of a route are read as.
enum class Places { squares, points };

void add_place(const std::vector<std::string>& parts, const Map& map, Places places,
               WrittenRoute& route) {
  if (places == Places::points) {
    route.points.push_back({parse_number(parts[0], "X"), parse_number(parts[1], "Y"),
                            parts.size() > 2 ? parse_number(parts[2], "Z") : 0});
  } else {
    route.squares.push_back(
        parse_any_place(std::vector<std::string_view>(parts.begin(), parts.end()), map));
  }
}

/// Reads an optional cost, then squares or directions, then an optional count.
class AnswerReader {
 public:
  AnswerReader(FieldStream& fields, const Map& map, Places places)
      : fields_(fields), map_(map), places_(places) {}

  WrittenRoute read() && {
    for (std::int64_t number = 0;; ++number) {
      const bool may_be_cost = number == 1 && parts_.size() == 1;
      if (may_be_cost || (parts_.empty() && !route_.cost.empty()))
        route_.count = fields_.take_last_line();
      const std::string_view field = fields_.next();
      if (may_be_cost && follows_a_cost(field)) route_.cost = std::exchange(parts_, {}).front();
      if (field.empty()) break;
      if (!is_arrow(field)) add(field);
    }
    if (!parts_.empty()) throw incomplete_place(parts_.front(), map_, x_place_);
    return std::move(route_);
  }

 private:
  /// The first number is the cost if it has a line to itself, or if no number follows it.
  bool follows_a_cost(std::string_view field) const {
    return !to_number(field) || (x_place_.column == 1 && fields_.line() > x_place_.line);
  }

  void add(std::string_view field) {
    const bool may_begin_square = parts_.empty() && route_.directions.empty();
    const std::optional<Square> named = chess_square(field);
    if (named && may_begin_square && !map_.frame && map_.levels == 1) {
      add_place({std::to_string(named->x), std::to_string(named->y)}, map_, places_, route_);
    } else if (!parts_.empty() || (may_begin_square && to_number(field))) {
      if (parts_.empty()) x_place_ = fields_.where();
      parts_.emplace_back(field);
      if (parts_.size() < parts_of_a_place(map_)) return;
      at_place(x_place_, [&] { add_place(parts_, map_, places_, route_); });
      parts_.clear();
    } else if (places_ == Places::points && field.find_first_not_of("UDLR") != npos) {
      throw refusal(fields_.where(),
                    "{} is not a number; give the route's waypoints, as in 1,1 2.5,3",
                    quote(field));
    } else {
      add_directions(field, fields_.where(), route_.directions);
    }
  }

  FieldStream& fields_;
  const Map& map_;
  Places places_;
  WrittenRoute route_;
  std::vector<std::string> parts_;  // of a place, while they wait for the last
  Location x_place_;
};

/// Reads the members "cost", "path", "directions" and "routes". The others describe the search.
WrittenRoute read_json_answer(const std::string& text, const Map& map, Places places) try {
  using Json = nlohmann::json;
  WrittenRoute route;
  std::string member;
  // Each square is taken out as it is parsed, as a long route would fill the memory with JSON.
  const auto take_square = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > 3) throw Error("the JSON is nested more deeply than an answer is");
    if (depth == 1 && event == Json::parse_event_t::key) member = value.get<std::string>();
    if (depth != 2 || event != Json::parse_event_t::array_end || member != "path") return true;
    if (value.size() != parts_of_a_place(map))
      throw refusal("{} is not a square of this map", quote(value.dump()));
    std::vector<std::string> parts;
    for (const Json& part : value) parts.push_back(part.dump());
    add_place(parts, map, places, route);
    return false;
  };
  const Json answer = Json::parse(text, take_square);
  if (answer.value("status", "") == "limit-reached")
    throw Error("that search used up its budget, so it has no answer to check");
  if (const Json path = answer.value("path", Json::array()); !path.empty())
    throw Error(R"("path" must be a list of squares, such as [[1,1],[2,1]])");
  add_directions(answer.value("directions", ""), {}, route.directions);
  if (const auto cost = answer.find("cost"); cost != answer.end())
    route.cost = cost->is_null() ? "-1" : cost->dump();
  if (const auto count = answer.find("routes"); count != answer.end())
    route.count = count->is_string() ? count->get<std::string>() : count->dump();
  if ((!route.cost.empty() && !to_number(route.cost)) ||
      !std::all_of(route.count.begin(), route.count.end(), is_digit))
    throw Error(R"("cost" must be a number or null, and "routes" a whole number)");
  return route;
} catch (const nlohmann::json::exception&) {
  throw Error(R"(this is not one JSON answer, such as {"cost":1,"path":[[1,1],[2,1]]})");
}

WrittenRoute read_answer(Source source, const Map& map, Places places) {
  const Location file{source.name};
  FieldStream fields(std::move(source));
  const std::string json = fields.take_json();
  WrittenRoute route = json.empty()
                           ? AnswerReader(fields, map, places).read()
                           : at_place(file, [&] { return read_json_answer(json, map, places); });
  if (route.squares.empty() && route.directions.empty() && route.points.empty() &&
      route.cost.empty())
    throw Error("the route is empty; give its squares (1,1 2,1) or its directions (RRD)", file);
  if (!route.points.empty() && !route.directions.empty())
    throw Error("a route of straight legs has no directions; give only its waypoints", file);
  if (route.squares.empty() || route.directions.empty()) return route;

  // --path and --directions together print the same route twice.
  if (!tell_one_route(route, map))
    throw Error("the squares and the directions differ; give one or the other", file);
  route.directions.clear();
  return route;
}

}  // namespace
}  // namespace formats

WrittenRoute read_route(Source source, const Map& map) {
  if (map.moves.is_any_angle()) return read_waypoints(std::move(source), map);
  return formats::read_answer(std::move(source), map, formats::Places::squares);
}

WrittenRoute read_waypoints(Source source, const Map& map) {
  return formats::read_answer(std::move(source), map, formats::Places::points);
}

WrittenRoute read_route(Source source) { return read_route(std::move(source), Map{Grid(1, 1)}); }

}  // namespace leaper
