#include "leaper/lists.hpp"

#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>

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
    constexpr std::size_t window = 512;
    while (true) {
      std::string_view ahead = input_.peek(window).substr(0, window);
      const std::size_t size = ahead.size();
      const std::string_view field = take_field(ahead);
      if (const std::size_t gap = size - ahead.size() - field.size(); gap > 0) {
        pass_gap(gap);
        continue;  // the window may have cut the field short
      }
      line_ = input_.line_number();
      column_of_field_ = column_;
      column_ += std::ssize(field);
      input_.skip(field.size());
      if (!field.empty() && !is_digit(field.back())) check_utf8(field, where());
      return field;
    }
  }

  Location where() const { return input_.at(line_, column_of_field_); }
  std::int64_t line() const { return line_; }

 private:
  void pass_gap(std::size_t length) {
    const std::uint64_t end = input_.position() + length;
    while (input_.position() < end) column_ = input_.pass_byte() ? 1 : column_ + 1;
  }

  Input input_;
  std::int64_t column_ = 1;
  std::int64_t line_ = 1;
  std::int64_t column_of_field_ = 1;
};

void add_directions(std::string_view field, const FieldStream& fields, std::vector<Step>& steps) {
  constexpr std::array<Step, 4> step_of{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const std::string word = lower_case(field);
  const bool spelt = word == "up" || word == "down" || word == "left" || word == "right";
  for (std::size_t at = 0; at < (spelt ? 1 : word.size()); ++at) {
    const std::size_t index = std::string_view("udlr").find(word[at]);
    if (index == npos) {
      Location where = fields.where();
      where.column += static_cast<std::int64_t>(at);
      std::string_view rest = field.substr(at);
      take_character(rest);
      throw Error(fmt::format("{} is not a direction; a route is squares (1,1 2,1) or the letters "
                              "U, D, L and R",
                              quote(field.substr(at, field.size() - at - rest.size()))),
                  where);
    }
    steps.push_back(step_of[index]);
  }
}

bool is_arrow(std::string_view field) { return field == "->" || field == "\u2192"; }

Error incomplete_place(std::string_view x, const Map& map, const Location& where) {
  if (map.levels > 1)
    return Error("the route's numbers do not come in threes; on levels a square is X,Y,Z", where);
  return Error(fmt::format("{} has no Y; a square is X,Y", quote(x)), where);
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

}  // namespace
}  // namespace formats

WrittenRoute read_route(Source source, const Map& map) {
  WrittenRoute route;
  formats::FieldStream fields(std::move(source));
  std::vector<std::string> parts;  // of a place, while they wait for the last
  Location x_place;
  for (std::int64_t count = 0;; ++count) {
    const std::string_view field = fields.next();
    // A number alone on the first line is the cost that `maze` printed.
    if (count == 1 && x_place.column == 1 && fields.line() > x_place.line && !field.empty())
      parts.clear();
    if (field.empty()) break;
    if (formats::is_arrow(field)) continue;

    if (!parts.empty() || (formats::to_number(field) && route.directions.empty())) {
      if (parts.empty()) x_place = fields.where();
      parts.emplace_back(field);
      if (parts.size() < formats::parts_of_a_place(map)) continue;
      const std::vector<std::string_view> views(parts.begin(), parts.end());
      route.squares.push_back(
          formats::at_place(x_place, [&] { return formats::parse_any_place(views, map); }));
      parts.clear();
    } else {
      formats::add_directions(field, fields, route.directions);
    }
  }
  if (!parts.empty()) throw formats::incomplete_place(parts.front(), map, x_place);
  if (route.squares.empty() && route.directions.empty()) {
    throw Error("the route is empty; give its squares (1,1 2,1) or its directions (RRD)",
                fields.where());
  }
  if (route.squares.empty() || route.directions.empty()) return route;

  // --path and --directions together print the same route twice.
  if (!formats::tell_one_route(route, map))
    throw Error("the squares and the directions differ; give one or the other", x_place);
  route.directions.clear();
  return route;
}

}  // namespace leaper
