#include "leaper/routes.hpp"

#include <algorithm>
#include <utility>

#include "count/route_graph.hpp"
#include "engines/states/paths.hpp"
#include "leaper/error.hpp"

namespace leaper {

const counting::RouteGraph& Routes::Data::kept_graph() const {
  if (graph) return *graph;
  throw Error("these routes were counted without their squares; count them with path on");
}

Routes::Routes(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

const Route& Routes::route() const { return data_->route; }
Status Routes::status() const { return data_->status; }
const std::string& Routes::count() const { return data_->count; }
std::int64_t Routes::squares_on_routes() const { return data_->squares; }

bool Routes::contains(Square square) const {
  if (const auto& listed = data_->listed)
    return std::binary_search(listed->squares.begin(), listed->squares.end(), square);
  return data_->kept_graph().contains(square);
}

void Routes::for_each_square(const std::function<void(Square)>& visit) const {
  if (!data_->listed) return data_->kept_graph().for_each_square(visit);
  for (const Square square : data_->listed->squares) visit(square);
}

std::vector<Square> Routes::squares() const {
  std::vector<Square> all;
  all.reserve(static_cast<std::size_t>(std::max<std::int64_t>(squares_on_routes(), 0)));
  for_each_square([&](Square square) { all.push_back(square); });
  std::sort(all.begin(), all.end());
  return all;
}

Routes::Iterator Routes::begin() const { return Iterator(data_); }

Routes::Iterator::Iterator(std::shared_ptr<const Data> data) : data_(std::move(data)) {
  data_->listed ? go_to_next_end() : finish_route();
}

/// Takes back moves until one has an alternative.
Routes::Iterator& Routes::Iterator::operator++() {
  if (data_->listed) {
    go_to_next_end();
    return *this;
  }
  const counting::RouteGraph& graph = data_->kept_graph();
  for (Square square = path_.back(); !choices_.empty(); choices_.pop_back()) {
    square = square - graph.piece().steps()[choices_.back()];
    if (const auto other = graph.next_step(square, choices_.back() + 1)) {
      choices_.back() = *other;
      break;
    }
  }
  if (choices_.empty()) ++start_;
  finish_route();
  return *this;
}

/// Goes on with a depth-first walk of the stops, in which each choice is the number of a stop.
void Routes::Iterator::go_to_next_end() {
  const auto& stops = data_->listed->stops;
  const auto onwards = [&]() -> const auto& {
    return stops[choices_.empty() ? 0 : choices_.back()].next;
  };
  path_ = {};
  do {
    auto next = onwards().begin();
    while (next == onwards().end()) {
      if (choices_.empty()) return;
      const std::uint32_t left = choices_.back();
      choices_.pop_back();
      next = std::find(onwards().begin(), onwards().end(), left) + 1;
    }
    choices_.push_back(*next);
  } while (!stops[choices_.back()].is_end);
  for (const std::uint32_t stop : choices_) states::go_to(path_, stops[stop].square);
}

/// Follows the choices, and from there the first way on from each square.
void Routes::Iterator::finish_route() {
  const counting::RouteGraph& graph = data_->kept_graph();
  if (start_ == graph.starts().size()) {
    path_ = {};
    return;
  }
  const std::span<const Step> steps = graph.piece().steps();
  path_ = Path(graph.starts()[start_]);
  for (const std::uint32_t choice : choices_) path_.append(steps[choice]);
  while (const auto way = graph.next_step(path_.back())) {
    choices_.push_back(*way);
    path_.append(steps[*way]);
  }
}

}  // namespace leaper
