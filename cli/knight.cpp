#include "leaper/knight.hpp"

#include <fmt/format.h>

#include "answers.hpp"
#include "console.hpp"
#include "leaper/lists.hpp"
#include "options.hpp"
#include "recorder.hpp"

namespace leaper::cli {
namespace option {

constexpr Option target{"SQUARES", "",
                        "X Y, X1 Y1 X2 Y2 or a1 h8; without them, queries\n"
                        "are read from standard input, one a line",
                        true};
constexpr Option origin{"--from", "X,Y", "The start (default 0,0)"};
constexpr Option destination{"--to", "X,Y", "The goal, in place of SQUARES"};
constexpr Option board{"--board", "WxH", "A bounded board (8x8 for chess squares)"};
constexpr Option explain{"--explain", "", "Add the parity argument and each lower bound"};
constexpr Option board_path = path.described_as("Add a line with the route's squares");
constexpr Option board_moves = moves.described_as(
    "knight (default), camel, zebra, giraffe, a leaper\n"
    "A,B, a union such as knight+0,1, orthogonal, octile\n"
    "or king; with --board, rook, bishop, queen or hex");

}  // namespace option

namespace {

constexpr std::int64_t max_printed_moves = max_drawn_moves;
/// On a board without edges, the usual budget could fill a disk with its trace.
constexpr std::int64_t traced_budget = 1'000'000;

struct TypedSquare {
  Square square;
  bool chess = false;
};

TypedSquare parse_typed_square(std::string_view word) {
  if (const auto square = chess_square(word)) return {*square, true};
  return {parse_square(word)};
}

/// The numbers and chess squares in the words, however the shell happened to split them.
std::vector<std::string> parts_of(std::span<const std::string> words) {
  constexpr std::string_view separators = " \t,;()[]";
  std::vector<std::string> parts;
  for (const std::string& word : words) {
    for (std::size_t end = 0, first = 0;
         (first = word.find_first_not_of(separators, end)) != std::string::npos;) {
      end = word.find_first_of(separators, first);
      const std::string& part = parts.emplace_back(word.substr(first, end - first));
      if (first > 0 && word[first - 1] == ',' && part.size() == 3 && part[0] == '0') {
        throw Error(fmt::format("a comma separates X from Y, so write {} without any", word));
      }
    }
  }
  return parts;
}

KnightQuery parse_query(std::span<const std::string> words) {
  const std::vector<std::string> parts = parts_of(words);
  std::vector<TypedSquare> squares;
  try {
    for (auto part = parts.begin(); part != parts.end(); ++part) {
      if (const auto square = chess_square(*part)) {
        squares.push_back({*square, true});
        continue;
      }
      const std::int64_t x = parse_integer(*part, "X");
      if (++part == parts.end()) throw Error(fmt::format("{} has no Y", x));
      squares.push_back({{x, parse_integer(*part, "Y")}});
    }
    if (squares.empty()) throw Error("there is no square");
    if (squares.size() > 2) throw Error("that is more than two squares");
  } catch (const Error& error) {
    throw Error(error.cause() + "; give X Y, X1 Y1 X2 Y2, or chess squares such as a1 h8");
  }
  if (squares.size() == 1) return {{}, squares[0].square, squares[0].chess};
  return {squares[0].square, squares[1].square, squares[0].chess || squares[1].chess};
}

/// The library would name the square by its numbers.
void check_on_chessboard(const Board& board, Square square) {
  if (board.contains(square) || square.x < 0 || square.y < 0) return;
  throw Error(fmt::format("{} is off the {}x{} board; --board WxH sets its size",
                          chess_name(square), board.width(), board.height()));
}

/// The board of the command line, or the square one that a query names. Without --board, chess
/// squares imply one of 8x8.
class Boards {
 public:
  explicit Boards(const Arguments& arguments) {
    const auto size = arguments.parse(option::board, parse_size);
    if (size) usual_ = Board(size->width, size->height);
    if (!arguments.has(option::blocked)) return;
    const Source list = open_input(arguments.text(option::blocked), "the blocked squares");
    for (const Square square : read_squares(list, size)) usual_.block(square);
    if (!usual_.has_blocked()) note(fmt::format("{} lists no blocked squares", list.name));
  }

  const Board& operator()(std::optional<std::int64_t> side, bool chess) {
    if (side && usual_.is_bounded() && (usual_.width() != side || usual_.height() != side))
      throw Error(fmt::format("this case's board is {0}x{0}; leave out --board", *side));
    if (usual_.is_bounded() || !(side || chess)) return usual_;
    const std::int64_t wanted = side.value_or(8);
    if (!square_board_ || square_board_->width() != wanted) {
      square_board_.emplace(wanted, wanted);
      for (const Square square : usual_.blocked()) square_board_->block(square);
    }
    return *square_board_;
  }

 private:
  Board usual_;
  std::optional<Board> square_board_;
};

class Knight {
 public:
  explicit Knight(const Arguments& arguments)
      : moves_(chosen_moves(arguments, Moves::knight())),
        options_(search_options(arguments)),
        origin_(arguments.parse(option::origin, parse_typed_square).value_or(TypedSquare{})),
        explains_(arguments.has(option::explain)),
        json_(arguments.has(option::json)),
        answers_(arguments, options_, moves_),
        recorder_(arguments),
        boards_(arguments) {
    if (explains_ && !moves_.is_leaper())
      throw Error(fmt::format("--explain is for leapers, and not for {}; leave it out",
                              describe_moves(moves_)));
    recorder_.protect({arguments.text(option::blocked)});
    if (arguments.has(option::trace) && !options_.max_expanded) {
      options_.max_expanded = traced_budget;
    }
  }

  void answer(const KnightQuery& query) {
    const Notation notation{.chess = query.chess || (!query.from && origin_.chess)};
    const Board& board = boards_(query.board_side, notation.chess);
    const Square from = query.from.value_or(origin_.square);
    if (notation.chess) {
      for (const Square end : {from, query.to}) check_on_chessboard(board, end);
    }
    std::optional<Routes> counted;
    const auto search_or_count = [&](const SearchOptions& options) {
      if (!answers_.counts()) return solve(board, moves_, from, query.to, options);
      return counted.emplace(count_routes(board, moves_, from, query.to, options)).route();
    };

    const Route route =
        recorder_.watch(options_, {&from, 1}, {&query.to, 1}, std::ref(search_or_count));
    const Routes* routes = counted ? &*counted : nullptr;
    if (options_.path && route.moves > max_printed_moves) {
      throw Error(
          fmt::format("the route has {} moves, and at most 10^7 can be printed or drawn; "
                      "leave out --path and --draw to get the number alone",
                      route.moves));
    }
    answers_.print(route, notation, routes);
    if (route.status == Status::start_blocked) {
      answers_.remark(fmt::format("the start {} is blocked", notation.place(from)));
    } else if (route.status == Status::goal_blocked) {
      answers_.remark(fmt::format("the goal {} is blocked", notation.place(query.to)));
    }
    if (moves_.is_octile() && route.cost > 1e9 && route.cost != static_cast<double>(route.moves)) {
      answers_.remark("only the first 15 digits of this cost are exact");
    }

    if (explains_) {
      const std::string words = explain(board, moves_, from, query.to);
      json_ ? report(words.substr(0, words.size() - 1)) : print(words);
    }
    if (recorder_.draws()) {
      recorder_.save_picture(
          draw(board, moves_, {from, query.to}, route, recorder_.picture_options(routes)));
    }
  }

  void answer_standard_input() {
    KnightQueryReader reader(open_input("-", "one query a line: X Y, X1 Y1 X2 Y2 or a1 h8"));
    while (const auto query = reader.next()) {
      const std::int64_t line = reader.where().line;
      if (recorder_.writes_files() && reader.next()) {
        throw Error("--draw and --trace write one query to a file, and here is a second",
                    reader.where());
      }
      answers_.locate("line", line);
      try {
        answer(*query);
      } catch (const Error& error) {
        if (error.code()) throw;  // a failed write is no fault of the line
        throw Error(error.cause(), {reader.where().file, line});
      }
    }
  }

  Exit exit_status() const { return answers_.exit_status(); }

 private:
  Moves moves_;
  SearchOptions options_;
  TypedSquare origin_;
  bool explains_;
  bool json_;
  Answers answers_;
  Recorder recorder_;
  Boards boards_;
};

Exit run_knight(const Arguments& arguments) {
  std::optional<KnightQuery> query;
  if (arguments.has(option::target)) query = parse_query(arguments.all(option::target));
  if (const auto goal = arguments.parse(option::destination, parse_typed_square)) {
    query = {{}, goal->square, goal->chess};
  }
  if (query && query->from && arguments.has(option::origin)) {
    throw Error("the start is given twice; leave out --from, or give the goal alone");
  }
  if (!query && arguments.text(option::blocked) == "-") {
    throw Error("the queries and --blocked cannot both come from standard input; name a file");
  }

  Knight knight(arguments);
  query ? knight.answer(*query) : knight.answer_standard_input();
  return knight.exit_status();
}

}  // namespace

Command knight_command() {
  using namespace option;
  return {"knight",
          "The fewest moves of a knight, or of any other leaper",
          R"(Examples:
  leaper knight -66 45                    from 0,0 on the unbounded board: 37
  leaper knight a1 h8 --path --draw -     on a chessboard, with the route
  leaper knight 9 4 --heuristic bound --stats --explain
  leaper knight a1 h8 --count             6 moves, by any of 108 routes
  leaper knight 1 0 --moves zebra)",
          grouped({{"Options", {target, origin, destination, board_path, option::draw}},
                   {"The piece and the board", {board_moves, steps, board, blocked}},
                   {"More output", {count, option::explain, json, stats, trace}},
                   {"The search", {algorithm, heuristic, weight, ties, max_expanded}}}),
          run_knight,
          {{destination, {target}}}};
}

}  // namespace leaper::cli
