#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "answers.hpp"
#include "console.hpp"
#include "ends.hpp"
#include "index.hpp"
#include "leaper/batch.hpp"
#include "leaper/lists.hpp"
#include "leaper/output_file.hpp"
#include "leaper/places.hpp"
#include "leaper/raster.hpp"
#include "leaper/start_cost.hpp"
#include "options.hpp"
#include "recorder.hpp"

namespace leaper::cli {
namespace option {

constexpr Option queries{"--queries", "FILE", "Many queries on the map, one X1 Y1 X2 Y2 a line"};
constexpr Option geojson{"--geojson", "FILE", "Write the route as a line for GIS tools"};

}  // namespace option

namespace {

void check_directions(const Arguments& arguments, const Map& map) {
  const Moves& moves = map.moves;
  if (arguments.has(option::directions) && (map.levels > 1 || !map.rules.portal.empty()))
    throw Error("--directions has no letters for portals or for levels; use --path");
  if (arguments.has(option::directions) && to_string(moves) != "orthogonal") {
    throw Error(
        fmt::format("--directions has no letters for {}; use --path, or add --moves orthogonal",
                    describe_moves(moves)));
  }
}

template <class End>
std::string blocked_end(std::string_view role, std::span<const End> ends, const Map& map) {
  return (ends.size() > 1 ? fmt::format("no {} is open; ", role) : "") +
         describe_blocked(role, ends.front(), map);
}

/// What --step-out did or would do for these blocked starts, to follow the reason for a blocked
/// one.
template <class End>
std::string about_stepping_out(std::span<const End> starts, const Arguments& arguments,
                               const Map& map) {
  if (arguments.has(option::step_out)) return "; it cannot step out";
  for (const Option& other :
       {option::count, option::include_start, option::fewest_turns, option::index}) {
    if (arguments.has(other)) return "";
  }
  // Advice must not cost a search of the whole map.
  constexpr std::int64_t most_moves = 64;
  const auto helps = [&](End start) {
    return can_step_out(map, square_of(start, map), most_moves);
  };
  return std::ranges::any_of(starts, helps) ? "; --step-out would first move it clear" : "";
}

/// Applies --include-start.
Route as_charged(Route route, const Arguments& arguments, const Map& map,
                 std::span<const Square> starts) {
  if (!arguments.has(option::include_start)) return route;
  route.cost = include_start(route.cost, map, starts);
  if (route.least_cost) route.least_cost = include_start(*route.least_cost, map, starts);
  return route;
}

template <class End>
void present(Answers& answers, DigitCheck& digits, const Route& route, const Routes* routes,
             const Arguments& arguments, const Map& map, std::span<const End> starts,
             std::span<const End> goals) {
  const Notation notation{&map};
  answers.print(route, notation, routes);
  if (digits.may_have_lost_digits(route.cost)) answers.remark(DigitCheck::warning);
  if (route.status == Status::start_blocked) {
    answers.remark(blocked_end("start", starts, map) + about_stepping_out(starts, arguments, map));
  } else if (route.status == Status::goal_blocked) {
    answers.remark(blocked_end("goal", goals, map));
  } else if (route.status == Status::partial) {
    answers.remark(fmt::format("the goal cannot be reached; this partial route ends at {}",
                               notation.place(route.path.back())));
  }
}

/// Gathers the routes for --geojson, if that is given.
class GeoJsonFile {
 public:
  /// Throws before any search if the file could not be written.
  GeoJsonFile(const Arguments& arguments, const Map& map) : map_(map) {
    if (!arguments.has(option::geojson)) return;
    path_ = arguments.text(option::geojson);
    if (path_ == "-" || path_ == "")
      throw Error("--geojson needs a file's name, such as route.geojson");
    std::vector<std::filesystem::path> inputs = map.files;
    inputs.insert(inputs.end(),
                  {"/dev/stdin", arguments.text(option::queries), arguments.text(option::index)});
    check_not_an_input(*path_, inputs);
    to_geojson(map, routes_);
  }

  void add(const Route& route) {
    if (path_) routes_.push_back(route);
  }
  void save() const {
    if (!path_) return;
    write_file(*path_, to_geojson(map_, routes_));
    if (!map_.georeference || !map_.georeference->crs.empty()) return;
    note(
        fmt::format("{} names no coordinate system, as the map has no EPSG code or .prj file; set "
                    "the layer's to the map's",
                    *path_));
  }

 private:
  const Map& map_;
  std::optional<std::string> path_;
  std::vector<Route> routes_;
};

SearchOptions maze_options(const Arguments& arguments) {
  SearchOptions options = search_options(arguments);
  options.path |= arguments.has(option::geojson);
  return options;
}

/// Throws for the options that serve only one maze.
void check_for_several_mazes(const Arguments& arguments, const Recorder& recorder) {
  if (recorder.writes_files()) {
    throw Error(
        "the input holds several mazes, and --draw and --trace write one to a file; "
        "give one maze, or use --draw -");
  }
  if (arguments.has(option::geojson))
    throw Error("the input holds several mazes, and --geojson is for one; leave it out");
  if (arguments.has(option::index))
    throw Error("the input holds several mazes, and an index is of one; leave out --index");
}

void answer_maze(Map map, const Arguments& arguments, const SearchOptions& options,
                 Answers& answers, Recorder& recorder) {
  adjust_map(map, arguments);
  check_directions(arguments, map);
  recorder.protect(map.files);
  const std::optional<Index> index = open_index(arguments, map);
  if (index) recorder.protect({arguments.text(option::index)});
  GeoJsonFile geojson(arguments, map);

  std::optional<Routes> counted;
  const auto answer_between = [&]<class End>(const std::vector<End>& starts,
                                             const std::vector<End>& goals) {
    const auto search = [&](const SearchOptions& watched) {
      if (index) return index->solve(starts, goals);
      if (!answers.counts()) return solve(map, starts, goals, watched);
      counted = count_routes(map, map.starts, map.goals, watched);
      return counted->route();
    };
    // A search at any angle has no squares for a picture to shade.
    const bool is_watched = !map.moves.is_any_angle() || arguments.has(option::trace);
    Route route =
        is_watched ? recorder.watch(options, map.starts, map.goals, search) : search(options);
    route = as_charged(std::move(route), arguments, map, map.starts);
    DigitCheck digits(map);
    present<End>(answers, digits, route, counted ? &*counted : nullptr, arguments, map, starts,
                 goals);
    return route;
  };
  std::optional<PointEnds> points;
  if (map.moves.is_any_angle()) points = chosen_points(arguments, map);
  const Route route = points ? answer_between(points->starts, points->goals)
                             : answer_between(map.starts, map.goals);
  geojson.add(route);
  geojson.save();
  if (!recorder.draws()) return;
  recorder.save_picture(draw(map, route, recorder.picture_options(counted ? &*counted : nullptr)));
}

Exit answer_mazes(const Arguments& arguments, int threads) {
  SearchOptions options = maze_options(arguments);
  options.threads = threads;
  const ReadOptions reading = puzzle_options(arguments);
  Answers answers(arguments, options);
  Recorder recorder(arguments);

  if (arguments.has(option::empty_board)) {
    answer_maze(chosen_map(arguments, reading), arguments, options, answers, recorder);
    return answers.exit_status();
  }
  MapReader reader(open_map(arguments), reading);
  for (std::int64_t number = 1; auto map = reader.next(); ++number) {
    if (number > 1 || !reader.done()) {
      check_for_several_mazes(arguments, recorder);
      answers.locate("maze", number);
    }
    answer_maze(std::move(*map), arguments, options, answers, recorder);
  }
  return answers.exit_status();
}

/// Answers a list of Query or PointQuery.
template <class Pair>
Exit answer_each(const std::vector<Pair>& queries, const Arguments& arguments, const Map& map,
                 const std::optional<Index>& index, const SearchOptions& options) {
  const int threads = chosen_threads(arguments);
  Answers answers(arguments, options);
  // Long enough to keep every thread busy, and short enough that the routes take little memory.
  const std::size_t slice_size = !options.path && !index ? 4096 : answers.counts() ? 64 : 512;
  DigitCheck digits(map);
  GeoJsonFile geojson(arguments, map);
  BatchSolver batch(map, threads);
  std::size_t done = 0;
  const auto present_next = [&](Route route, const Routes* routes) {
    const Pair& query = queries[done++];
    answers.locate("query", static_cast<std::int64_t>(done));
    const Square start = square_of(query.from, map);
    route = as_charged(std::move(route), arguments, map, {&start, 1});
    present<decltype(Pair::from)>(answers, digits, route, routes, arguments, map, {&query.from, 1},
                                  {&query.to, 1});
    geojson.add(route);
  };
  while (done < queries.size()) {
    show_progress(static_cast<std::int64_t>(done), std::ssize(queries), "queries");
    const auto slice =
        std::span(queries).subspan(done, std::min(slice_size, queries.size() - done));
    if (answers.counts()) {
      std::vector<Query> squares;
      squares.reserve(slice.size());
      for (const auto& [from, to] : slice)
        squares.push_back({square_of(from, map), square_of(to, map)});
      for (const Routes& routes : count_many(map, squares, options, threads)) {
        present_next(routes.route(), &routes);
      }
    } else if (index) {
      for (Route& route : index->solve_many(slice, threads))
        present_next(std::move(route), nullptr);
    } else {
      for (Route& route : batch.solve(slice, options)) present_next(std::move(route), nullptr);
    }
  }
  geojson.save();
  return answers.exit_status();
}

Exit answer_queries(const Arguments& arguments) {
  const std::string file = arguments.text(option::queries);
  refuse_sharing_input(arguments, option::queries, file);
  const SearchOptions options = maze_options(arguments);
  ReadOptions reading = puzzle_options(arguments);
  reading.need_start = reading.need_goal = false;

  Map map = chosen_map(arguments, reading);
  adjust_map(map, arguments);
  check_directions(arguments, map);
  const std::optional<Index> index = open_index(arguments, map);
  Source list = open_input(file, "one X1 Y1 X2 Y2 a line");
  if (map.moves.is_any_angle())
    return answer_each(read_exact_queries(std::move(list), map), arguments, map, index, options);
  return answer_each(read_queries(std::move(list), map), arguments, map, index, options);
}

Exit run_maze(const Arguments& arguments) {
  const int threads = chosen_threads(arguments);
  return arguments.has(option::queries) ? answer_queries(arguments)
                                        : answer_mazes(arguments, threads);
}

}  // namespace

Command maze_command() {
  using namespace option;
  return {"maze",
          "The cheapest route from a start to a goal on a map",
          R"(Examples:
  leaper maze magma.txt                   the fewest steps from S to E, or -1
  leaper maze magma.txt --directions --draw -
  leaper maze table.csv --wall 1 --from 0,0 --to 9,9 --moves king
  leaper maze depot.yaml --from 2,2 --to 28,13 --radius 0.3 --path
  leaper maze arena.map --moves any --from 3.25,7.5 --to 40,41 --path
  leaper maze yard.txt --moves octile --footprint 2x2 --smooth --path
  leaper maze dungeon.txt --keys abc --to border
  leaper maze --board 71x71 --blocked walls.txt --to bottom-right

In a text maze, # is rock, ! is magma, . is road, S is the start and E the goal.
It also reads thin-wall drawings, tables (CSV, JSON, NumPy), rasters (GeoTIFF,
ESRI), pictures (PNG, JPEG, GIF, BMP, Netpbm), Moving AI and ROS maps.
Moves are orthogonal by default, and octile on rasters, Moving AI and ROS maps.)",
          and_reading_and_rules(grouped(
              {{"Options", {map, from, to, path, directions, option::draw}},
               {"The piece", {moves, steps, corner_cutting, step_cost, footprint}},
               {"The route", {smooth, fewest_turns, closest, step_out}},
               {"More output", {count, option::include_start, json, option::geojson, stats, trace}},
               {"The search", {algorithm, heuristic, weight, ties, max_expanded, threads}},
               {"Many queries", {queries, option::index}},
               {"A map without a file", {empty_board, blocked}}})),
          run_maze,
          {{queries, {from, to, option::draw, trace}},
           {smooth, {directions, count, option::include_start}},
           {step_out, {count, option::include_start, fewest_turns}},
           board_exclusion(),
           index_exclusion()}};
}

}  // namespace leaper::cli
