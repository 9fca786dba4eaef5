// Many queries on several threads. Unlike a BatchSolver, this stops between any two queries after
// Ctrl-C, borrows the grid's solvers, and leaves no thread behind for os.fork() to lose.

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>

#include "bindings.hpp"
#include "leaper/error.hpp"

namespace leaper::python {
namespace {

struct Columns {
  Columns(std::size_t size, bool with_paths)
      : status(size),
        cost(size),
        moves(size),
        expanded(size),
        generated(size),
        seconds(size),
        paths(with_paths ? size : 0) {}

  void store(std::size_t i, Route route) {
    status[i] = static_cast<std::uint8_t>(route.status);
    cost[i] = route.cost;
    moves[i] = route.moves;
    expanded[i] = route.expanded;
    generated[i] = route.generated;
    seconds[i] = route.seconds;
    if (!paths.empty()) paths[i] = std::move(route.path);
  }

  std::vector<std::uint8_t> status;
  std::vector<double> cost;
  std::vector<std::int64_t> moves;
  std::vector<std::int64_t> expanded;
  std::vector<std::int64_t> generated;
  std::vector<double> seconds;
  std::vector<Path> paths;
};

nb::dict to_dict(Columns columns, bool is_on_board) {
  nb::list statuses;
  for (int code = 0; code <= static_cast<int>(Status::limit_reached); ++code) {
    statuses.append(to_string(static_cast<Status>(code)));
  }
  nb::list paths;
  for (const Path& path : columns.paths) {
    check_signals();
    paths.append(to_python(path, is_on_board));
  }
  nb::dict result;
  result["statuses"] = statuses;
  result["status"] = to_array<std::uint8_t>(std::move(columns.status));
  result["cost"] = to_array<double>(std::move(columns.cost));
  result["moves"] = to_array<std::int64_t>(std::move(columns.moves));
  result["expanded"] = to_array<std::int64_t>(std::move(columns.expanded));
  result["generated"] = to_array<std::int64_t>(std::move(columns.generated));
  result["seconds"] = to_array<double>(std::move(columns.seconds));
  result["path"] = paths;
  return result;
}

std::size_t thread_count(std::int64_t wanted, const Request& request, std::size_t queries) {
  if (wanted < 0) throw Error("too few threads; give 1 or more, or 0 for one a core");
  if (request.calls_python) return 1;
  const std::size_t cores = std::thread::hardware_concurrency();
  const std::size_t limit = wanted == 0 ? cores : static_cast<std::size_t>(wanted);
  return std::max<std::size_t>(std::min({limit, cores, queries}), 1);
}

/// All of them before any search, so that a fault is found at once and is the same every time.
template <class Place>
std::vector<Query> checked_queries(const Place& place, const std::vector<Square>& starts,
                                   const std::vector<Square>& goals) {
  std::vector<Query> queries(std::min(starts.size(), goals.size()));
  for (std::size_t i = 0; i < queries.size(); ++i) try {
      check_place(place, starts[i], "start");
      check_place(place, goals[i], "goal");
      queries[i] = {starts[i], goals[i]};
    } catch (const Error& error) {
      throw Error("query " + std::to_string(i) + ": " + error.cause());
    }
  return queries;
}

template <class Searcher, class Place>
Columns solve_all(const std::shared_ptr<const Place>& place, const Input<std::int64_t>& starts,
                  const Input<std::int64_t>& goals, std::int64_t threads, const Request& request) {
  const std::vector<Query> queries = checked_queries(*place, squares_of(starts), squares_of(goals));
  std::deque<Searcher> searchers;
  for (std::size_t i = thread_count(threads, request, queries.size()); i > 0; --i) {
    searchers.emplace_back(place, request.piece);
  }

  WithoutGil released(request.calls_python);
  Columns columns(queries.size(), request.options.path);
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t thread) {
    try {
      const SearchOptions options = request.options;  // NOLINT(performance-*): a formula has state
      for (std::size_t i = next++; i < queries.size(); i = next++) {
        columns.store(i, searchers[thread].solve(queries[i], options));
        if (thread == 0) released.poll();
      }
    } catch (...) {
      next = queries.size();
      throw;
    }
  };
  std::vector<std::future<void>> helpers;  // destroying one waits for it
  for (std::size_t thread = 1; thread < searchers.size(); ++thread) {
    helpers.push_back(std::async(std::launch::async, work, thread));
  }
  work(0);
  for (std::future<void>& helper : helpers) helper.get();
  return columns;
}

}  // namespace

nb::dict solve_many(const SharedMap& map, const Input<std::int64_t>& starts,
                    const Input<std::int64_t>& goals, std::int64_t threads,
                    const nb::dict& keywords) {
  const Request request(keywords);
  return to_dict(solve_all<MapSearcher>(map.snapshot(), starts, goals, threads, request), false);
}

nb::dict solve_many(const SharedBoard& board, const Input<std::int64_t>& starts,
                    const Input<std::int64_t>& goals, std::int64_t threads,
                    const nb::dict& keywords) {
  const Request request(keywords);
  return to_dict(solve_all<BoardSearcher>(board.snapshot(), starts, goals, threads, request), true);
}

}  // namespace leaper::python
