#include "leaper/index.hpp"

#include <algorithm>
#include <atomic>

#include "board/grid_internals.hpp"
#include "index/lookup.hpp"
#include "leaper/output_file.hpp"
#include "search/stopwatch.hpp"
#include "solver/batch.hpp"
#include "solver/map_solver.hpp"

namespace leaper {

class Index::Contents {
 public:
  Contents(indexing::IndexFile file, const MapView& map, const std::string& name = {})
      : file_(std::move(file)),
        map_(map),
        grid_(map.grid()),
        moves_(map.moves()),
        lookup_(make_lookup(file_, grid_, moves_)),
        matched_revision_(GridInternals::revision(grid_)) {
    if (!lookup_) throw indexing::damaged(name);
  }

  std::string_view bytes() const { return file_.bytes(); }
  const Grid& grid() const { return grid_; }
  Units units() const { return map_.units(); }

  /// Throws if the grid is not as it was. Edits that have been taken back do no harm.
  const indexing::Lookup& lookup() const {
    map_.refuse_rules("an index");
    if (map_.map() != nullptr && map_.moves() != moves_)
      throw Error("the map's piece has changed since it was indexed; build the index again");
    const std::uint64_t revision = GridInternals::revision(grid_);
    if (revision != matched_revision_.load(std::memory_order_relaxed)) [[unlikely]] {
      if (indexing::hash_of(grid_) != file_.grid_hash())
        throw Error("the grid has changed since it was indexed; build the index again");
      matched_revision_.store(revision, std::memory_order_relaxed);
    }
    return *lookup_;
  }

  /// Also throws for a square off the grid.
  const indexing::Lookup& lookup_for(std::span<const Query> queries) const {
    const indexing::Lookup& result = lookup();
    solver::check_query_ends(grid_, queries);
    return result;
  }

 private:
  indexing::IndexFile file_;
  MapView map_;
  const Grid& grid_;
  Moves moves_;
  std::unique_ptr<indexing::Lookup> lookup_;
  mutable std::atomic<std::uint64_t> matched_revision_;
};

namespace {

Route route_by(const indexing::Lookup& lookup, Query query, const Units& units) {
  const Stopwatch stopwatch;
  Route route{.algorithm = "index", .engine = "index"};
  lookup.find(cell_of(query.from), cell_of(query.to), route);
  route.moves = route.path.size() - 1;
  solver::convert_to_units(route, units);
  route.seconds = stopwatch.seconds();
  return route;
}

double cost_by(const indexing::Lookup& lookup, Query query, Scale scale) {
  const double squares = lookup.cost(cell_of(query.from), cell_of(query.to));
  return scale.is_one() ? squares : scale.times(squares);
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

}  // namespace

Index::Index(std::shared_ptr<const Contents> contents) : contents_(std::move(contents)) {}

Index::Index(const MapView& map, const IndexOptions& options) {
  map.refuse_rules("an index");
  contents_ =
      std::make_shared<Contents>(indexing::build_index(map.grid(), map.moves(), options), map);
}

Index Index::open(const Source& source, const MapView& map) {
  map.refuse_rules("an index");
  indexing::IndexFile file(source, map.grid(), map.moves());
  if (!file.is_for_earlier_form())
    return Index(std::make_shared<Contents>(std::move(file), map, source.name));
  // It was built once, so the usual limit on memory must not keep it from opening.
  IndexOptions options;
  options.max_memory = std::max<std::int64_t>(options.max_memory, 16 * std::ssize(file.bytes()));
  return Index(map, options);
}

void Index::save(const std::filesystem::path& path) const { write_file(path, bytes()); }

std::string_view Index::bytes() const { return contents_->bytes(); }

Route Index::solve(Square start, Square goal) const {
  const Query query{start, goal};
  return route_by(contents_->lookup_for({&query, 1}), query, contents_->units());
}

Route Index::solve(std::span<const Square> starts, std::span<const Square> goals) const {
  if (starts.empty() || goals.empty()) throw Error("a route needs at least one start and one goal");
  const auto an_open_one = [&](std::span<const Square> ends) {
    const auto open =
        std::ranges::find_if(ends, [&](Square end) { return contents_->grid().is_open(end); });
    return open == ends.end() ? ends.front() : *open;
  };
  // Without a route, these two give the reason.
  Query best{an_open_one(starts), an_open_one(goals)};
  double least = no_route;
  const std::size_t rows = std::max<std::size_t>((1 << 20) / goals.size(), 1);
  for (std::size_t done = 0; done < starts.size(); done += rows) {
    const auto some = starts.subspan(done, std::min(rows, starts.size() - done));
    const std::vector<double> block = matrix(some, goals, 1);
    const auto cheapest = std::ranges::min_element(block);
    if (*cheapest >= least) continue;
    least = *cheapest;
    const auto entry = static_cast<std::size_t>(cheapest - block.begin());
    best = {some[entry / goals.size()], goals[entry % goals.size()]};
  }
  return solve(best.from, best.to);
}

double Index::cost(Square start, Square goal) const {
  const Query query{start, goal};
  return cost_by(contents_->lookup_for({&query, 1}), query, contents_->units().scale);
}

std::vector<Route> Index::solve_many(std::span<const Query> queries, int threads,
                                     const Poll& poll) const {
  const indexing::Lookup& lookup = contents_->lookup_for(queries);
  const Units units = contents_->units();
  return answer_all<Route>(queries.size(), threads, poll,
                           [&](std::size_t i) { return route_by(lookup, queries[i], units); });
}

std::vector<double> Index::costs(std::span<const Query> queries, int threads,
                                 const Poll& poll) const {
  const indexing::Lookup& lookup = contents_->lookup_for(queries);
  const Scale scale = contents_->units().scale;
  return answer_all<double>(queries.size(), threads, poll,
                            [&](std::size_t i) { return cost_by(lookup, queries[i], scale); });
}

std::vector<double> Index::matrix(std::span<const Square> starts, std::span<const Square> goals,
                                  int threads, const Poll& poll) const {
  const indexing::Lookup& lookup = contents_->lookup();
  solver::check_matrix(contents_->grid(), starts, goals);
  const Scale scale = contents_->units().scale;
  const std::size_t size = starts.size() * goals.size();
  // Making a square ready for a matrix takes as long as several queries.
  constexpr std::size_t fewest_for_a_matrix = 8;
  if (std::min(starts.size(), goals.size()) < fewest_for_a_matrix) {
    return answer_all<double>(size, threads, poll, [&](std::size_t i) {
      return cost_by(lookup, {starts[i / goals.size()], goals[i % goals.size()]}, scale);
    });
  }
  std::vector<double> entries(size);
  lookup.fill_matrix(starts, goals, entries, solver::usable_threads(threads), poll);
  if (scale.is_one()) return entries;
  for (double& entry : entries) entry = scale.times(entry);
  return entries;
}

}  // namespace leaper
