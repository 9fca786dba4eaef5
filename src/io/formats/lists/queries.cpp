#include "leaper/lists.hpp"

#include <array>
#include <utility>

#include "formats/lists/list_reader.hpp"
#include "formats/places.hpp"

namespace leaper {
namespace formats {
namespace {

/// The square in two fields of the list's line.
Square square_at(const ListReader& list, std::size_t first) {
  return {list.at(first, [&] { return parse_integer(list.fields()[first], "X"); }),
          list.at(first + 1, [&] { return parse_integer(list.fields()[first + 1], "Y"); })};
}

void check_on_board(Square square, Size board) {
  if (square.x >= 0 && square.x < board.width && square.y >= 0 && square.y < board.height) return;
  throw refusal("the square {} is off the {}x{} board, whose corner is 0,0", to_string(square),
                board.width, board.height);
}

/// A board's side, a start and a goal. They may be on one line, or on several after a count.
KnightQuery read_query_with_board(ListReader& list) {
  constexpr std::array<std::string_view, 5> names{"the board's side", "X1", "Y1", "X2", "Y2"};
  const Location beginning = list.where();
  std::vector<std::int64_t> numbers;
  do {
    if (numbers.size() + list.fields().size() > names.size()) break;
    for (std::size_t i = 0; i < list.fields().size(); ++i) {
      numbers.push_back(
          list.at(i, [&] { return parse_integer(list.fields()[i], names[numbers.size()]); }));
    }
  } while (numbers.size() < names.size() && list.continue_entry());

  if (numbers.size() != names.size()) {
    throw Error(
        "expected 'X Y', 'X1 Y1 X2 Y2' or 'a1 h8'; a lone number is the side of a board, and a "
        "start and a goal must follow it",
        beginning);
  }
  return {Square{numbers[1], numbers[2]}, {numbers[3], numbers[4]}, false, numbers[0]};
}

/// `parse` is parse_place() or parse_point().
template <class Pair>
std::vector<Pair> read_pairs(Source source, const Map& map, auto parse) {
  std::vector<Pair> queries;
  const std::size_t parts = parts_of_a_place(map);
  const char* const form = parts == 2 ? "'X1 Y1 X2 Y2'" : "'X1 Y1 Z1 X2 Y2 Z2'";
  for (ListReader list(std::move(source), form, false); list.next();) {
    const auto& fields = list.fields();
    if (fields.size() != 2 * parts) list.refuse();
    const auto end = [&](std::size_t x, std::string_view role) {
      return list.at(x, [&] { return parse(std::span(fields).subspan(x), map, role); });
    };
    queries.push_back({end(0, "start"), end(parts, "goal")});
  }
  return queries;
}

template <class Place>
std::vector<Place> read_places(Source source, const Map& map, auto parse) {
  std::vector<Place> points;
  const std::size_t parts = parts_of_a_place(map);
  ListReader list(std::move(source), parts == 2 ? "'X,Y'" : "'X,Y,Z'", false);
  while (list.next()) {
    const auto& fields = list.fields();
    if (fields.size() != parts) list.refuse();
    points.push_back(list.at(0, [&] { return parse(fields, map, "point"); }));
  }
  if (points.empty()) throw Error("there are no points; give one X,Y a line", {list.where().file});
  return points;
}

}  // namespace
}  // namespace formats

struct KnightQueryReader::State {
  formats::ListReader list;
};

KnightQueryReader::KnightQueryReader(Source source)
    : state_(new State{{std::move(source), "'X Y', 'X1 Y1 X2 Y2' or 'a1 h8'", true}}) {}

KnightQueryReader::~KnightQueryReader() = default;

Location KnightQueryReader::where() const { return state_->list.where(); }

std::optional<KnightQuery> KnightQueryReader::next() {
  formats::ListReader& list = state_->list;
  if (!list.next()) return std::nullopt;
  const auto& fields = list.fields();
  if ((fields.size() == 1 && !chess_square(fields[0])) || fields.size() == 5)
    return formats::read_query_with_board(list);
  if (fields.size() == 4)
    return KnightQuery{formats::square_at(list, 0), formats::square_at(list, 2)};
  if (fields.size() != 2) list.refuse();
  const auto from = chess_square(fields[0]);
  const auto to = chess_square(fields[1]);
  if (!from && !to) return KnightQuery{std::nullopt, formats::square_at(list, 0)};
  if (!from || !to) list.refuse();
  return KnightQuery{from, *to, true};
}

std::vector<Square> read_squares(Source source, std::optional<Size> board) {
  std::vector<Square> squares;
  for (formats::ListReader list(std::move(source), "'X,Y' or 'a1'", true); list.next();) {
    const auto chess = chess_square(list.fields()[0]);
    if (list.fields().size() != (chess ? 1 : 2)) list.refuse();
    squares.push_back(chess ? *chess : formats::square_at(list, 0));
    if (board) list.at(0, [&] { formats::check_on_board(squares.back(), *board); });
  }
  return squares;
}

std::vector<Query> read_queries(Source source, const Map& map) {
  return formats::read_pairs<Query>(std::move(source), map, formats::parse_place);
}

std::vector<PointQuery> read_exact_queries(Source source, const Map& map) {
  return formats::read_pairs<PointQuery>(std::move(source), map, formats::parse_point);
}

std::vector<Square> read_points(Source source, const Map& map) {
  return formats::read_places<Square>(std::move(source), map, formats::parse_place);
}

std::vector<Point> read_exact_points(Source source, const Map& map) {
  return formats::read_places<Point>(std::move(source), map, formats::parse_point);
}

}  // namespace leaper
