#include "leaper/index.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "board/grid_internals.hpp"
#include "board/place_map.hpp"
#include "index/answers.hpp"
#include "leaper/output_file.hpp"
#include "search/stopwatch.hpp"
#include "solver/batch.hpp"
#include "solver/map_solver.hpp"

namespace leaper {
namespace {

void check_map_suits_an_index(const MapView& map) {
  if (map.moves().is_any_angle()) solver::check_any_angle_map(map);
  map.refuse_rules("an index");
}

template <class Answer>
std::vector<Answer> answer_all(std::size_t count, int threads, const Poll& poll, auto answer) {
  constexpr std::size_t slice = 256;
  std::vector<Answer> answers(count);
  const auto answer_slice = [&](std::size_t /*thread*/, std::size_t number, const Poll& /*poll*/) {
    for (std::size_t i = number * slice; i < std::min(count, (number + 1) * slice); ++i)
      answers[i] = answer(i);
  };
  solver::share_out((count + slice - 1) / slice, solver::usable_threads(threads), answer_slice,
                    poll);
  return answers;
}

/// The calls of an Index, for either kind, with squares or points as ends.
template <class Answers>
struct IndexCalls {
  using End = typename Answers::End;

  Answers answers;
  Units units;

  struct Ends {
    End start;
    End goal;
  };

  Ends ends_of(const auto& query) const {
    return {answers.end_at(query.from, "start"), answers.end_at(query.to, "goal")};
  }
  /// All are checked before any is answered, so that the same fault is named every time.
  std::vector<Ends> all_ends_of(auto queries) const {
    std::vector<Ends> ends(queries.size());
    for (std::size_t i = 0; i < ends.size(); ++i) ends[i] = ends_of(queries[i]);
    return ends;
  }
  std::vector<End> ends_at(auto places, std::string_view role) const {
    std::vector<End> ends(places.size());
    for (std::size_t i = 0; i < ends.size(); ++i) ends[i] = answers.end_at(places[i], role);
    return ends;
  }

  Route route(Ends ends) const {
    const Stopwatch stopwatch;
    Route result{.algorithm = "index", .engine = "index"};
    answers.find(ends.start, ends.goal, result);
    solver::convert_to_units(result, units);
    result.seconds = stopwatch.seconds();
    return result;
  }

  double cost(Ends ends) const {
    const double squares = answers.cost(ends.start, ends.goal);
    return units.scale.is_one() ? squares : units.cost(squares);
  }

  std::vector<double> matrix(std::span<const End> starts, std::span<const End> goals, int threads,
                             const Poll& poll) const {
    solver::check_matrix_size(starts.size(), goals.size());
    const std::size_t size = starts.size() * goals.size();
    // Making an end ready for a matrix takes as long as several queries.
    constexpr std::size_t fewest_for_a_matrix = 8;
    if (std::min(starts.size(), goals.size()) < fewest_for_a_matrix) {
      return answer_all<double>(size, threads, poll, [&](std::size_t i) {
        return cost({starts[i / goals.size()], goals[i % goals.size()]});
      });
    }
    std::vector<double> entries(size);
    answers.fill_matrix(starts, goals, entries, solver::usable_threads(threads), poll);
    if (units.scale.is_one()) return entries;
    for (double& entry : entries) entry = units.cost(entry);
    return entries;
  }

  Ends nearest_among(std::span<const End> starts, std::span<const End> goals) const {
    if (starts.empty() || goals.empty())
      throw Error("a route needs at least one start and one goal");
    const auto an_open_one = [&](std::span<const End> ends) {
      const auto open = std::ranges::find_if(ends, [&](End end) { return answers.is_open(end); });
      return open == ends.end() ? ends.front() : *open;
    };
    // Without a route, these two give the reason.
    Ends best{an_open_one(starts), an_open_one(goals)};
    double least = no_route;
    const std::size_t rows = std::max<std::size_t>((1 << 20) / goals.size(), 1);
    for (std::size_t done = 0; done < starts.size(); done += rows) {
      const auto some = starts.subspan(done, std::min(rows, starts.size() - done));
      const std::vector<double> block = matrix(some, goals, 1, {});
      const auto cheapest = std::ranges::min_element(block);
      if (*cheapest >= least) continue;
      least = *cheapest;
      const auto entry = static_cast<std::size_t>(cheapest - block.begin());
      best = {some[entry / goals.size()], goals[entry % goals.size()]};
    }
    return best;
  }
};

}  // namespace

class Index::Contents {
 public:
  Contents(indexing::IndexFile file, PlaceMap places, const std::string& name = {})
      : file_(std::move(file)),
        places_(std::move(places)),
        map_(places_.map()),
        grid_(map_.grid()),
        moves_(map_.moves()),
        matched_revision_(GridInternals::revision(grid_)) {
    if (moves_.is_any_angle()) {
      any_angle_ = any_angle::IndexLookup::of(file_, grid_);
    } else {
      lookup_ = make_lookup(file_, places_.view().grid(), places_.view().moves());
    }
    if (!lookup_ && !any_angle_) throw indexing::damaged(name);
  }

  std::string_view bytes() const { return file_.bytes(); }

  Route route(auto query) const {
    return ask<Route>([&](const auto& calls) { return calls.route(calls.ends_of(query)); });
  }
  double cost(auto query) const {
    return ask<double>([&](const auto& calls) { return calls.cost(calls.ends_of(query)); });
  }
  Route nearest_route(auto starts, auto goals) const {
    return ask<Route>([&](const auto& calls) {
      const auto from = calls.ends_at(starts, "start");
      return calls.route(calls.nearest_among(from, calls.ends_at(goals, "goal")));
    });
  }
  std::vector<Route> routes(auto queries, int threads, const Poll& poll) const {
    return ask<std::vector<Route>>([&](const auto& calls) {
      const auto ends = calls.all_ends_of(queries);
      return answer_all<Route>(ends.size(), threads, poll,
                               [&](std::size_t i) { return calls.route(ends[i]); });
    });
  }
  std::vector<double> costs(auto queries, int threads, const Poll& poll) const {
    return ask<std::vector<double>>([&](const auto& calls) {
      const auto ends = calls.all_ends_of(queries);
      return answer_all<double>(ends.size(), threads, poll,
                                [&](std::size_t i) { return calls.cost(ends[i]); });
    });
  }
  std::vector<double> matrix(auto starts, auto goals, int threads, const Poll& poll) const {
    return ask<std::vector<double>>([&](const auto& calls) {
      const auto from = calls.ends_at(starts, "start");
      return calls.matrix(from, calls.ends_at(goals, "goal"), threads, poll);
    });
  }

 private:
  template <class Result>
  Result ask(auto question) const {
    check_map_is_unchanged();
    if (any_angle_)
      return question(IndexCalls<indexing::AnyAngleAnswers>{{*any_angle_, map_}, map_.units()});
    return question(IndexCalls<indexing::StepAnswers>{{*lookup_, map_}, map_.units()});
  }

  /// Edits that have been taken back do no harm.
  void check_map_is_unchanged() const {
    map_.refuse_rules("an index");
    if (map_.map() != nullptr && map_.moves() != moves_)
      throw Error("the map's piece has changed since it was indexed; build the index again");
    const std::uint64_t revision = GridInternals::revision(grid_);
    if (revision != matched_revision_.load(std::memory_order_relaxed)) [[unlikely]] {
      if (indexing::hash_of(PlaceMap(map_).view().grid()) != file_.grid_hash())
        throw Error("the grid has changed since it was indexed; build the index again");
      matched_revision_.store(revision, std::memory_order_relaxed);
    }
  }

  indexing::IndexFile file_;
  /// The index is of these places, which stay as they were when it was made.
  PlaceMap places_;
  const MapView& map_;
  const Grid& grid_;
  Moves moves_;
  /// Exactly one of these two is set.
  std::unique_ptr<indexing::Lookup> lookup_;
  std::optional<any_angle::IndexLookup> any_angle_;
  mutable std::atomic<std::uint64_t> matched_revision_;
};

Index::Index(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Index::Index(const MapView& map, const IndexOptions& options) {
  check_map_suits_an_index(map);
  const auto build = map.moves().is_any_angle() ? any_angle::build_index : indexing::build_index;
  PlaceMap places(map);
  indexing::IndexFile file = build(places.view().grid(), places.view().moves(), options);
  contents_ = std::make_shared<Contents>(std::move(file), std::move(places));
}

Index Index::open(const Source& source, const MapView& map) {
  check_map_suits_an_index(map);
  PlaceMap places(map);
  indexing::IndexFile file(source, places.view().grid(), places.view().moves());
  if (!file.is_for_earlier_form())
    return Index(std::make_shared<Contents>(std::move(file), std::move(places), source.name));
  // It was built once, so the usual limit on memory must not keep it from opening.
  IndexOptions options;
  options.max_memory = std::max<std::int64_t>(options.max_memory, 16 * std::ssize(file.bytes()));
  return Index(map, options);
}

void Index::save(const std::filesystem::path& path) const { write_file(path, bytes()); }

std::string_view Index::bytes() const { return contents_->bytes(); }

Route Index::solve(Square start, Square goal) const { return contents_->route(Query{start, goal}); }

Route Index::solve_between(Point start, Point goal) const {
  return contents_->route(PointQuery{start, goal});
}

Route Index::solve(std::span<const Square> starts, std::span<const Square> goals) const {
  return contents_->nearest_route(starts, goals);
}

Route Index::solve(std::span<const Point> starts, std::span<const Point> goals) const {
  return contents_->nearest_route(starts, goals);
}

double Index::cost(Square start, Square goal) const { return contents_->cost(Query{start, goal}); }

double Index::cost_between(Point start, Point goal) const {
  return contents_->cost(PointQuery{start, goal});
}

std::vector<Route> Index::solve_many(std::span<const Query> queries, int threads,
                                     const Poll& poll) const {
  return contents_->routes(queries, threads, poll);
}

std::vector<Route> Index::solve_many(std::span<const PointQuery> queries, int threads,
                                     const Poll& poll) const {
  return contents_->routes(queries, threads, poll);
}

std::vector<double> Index::costs(std::span<const Query> queries, int threads,
                                 const Poll& poll) const {
  return contents_->costs(queries, threads, poll);
}

std::vector<double> Index::costs(std::span<const PointQuery> queries, int threads,
                                 const Poll& poll) const {
  return contents_->costs(queries, threads, poll);
}

std::vector<double> Index::matrix(std::span<const Square> starts, std::span<const Square> goals,
                                  int threads, const Poll& poll) const {
  return contents_->matrix(starts, goals, threads, poll);
}

std::vector<double> Index::matrix(std::span<const Point> starts, std::span<const Point> goals,
                                  int threads, const Poll& poll) const {
  return contents_->matrix(starts, goals, threads, poll);
}

}  // namespace leaper
