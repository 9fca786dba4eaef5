#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "engines/squares/labels.hpp"
#include "engines/squares/square_search.hpp"

namespace leaper::squares {

/// What moves cost, in the grains of an Encoding.
struct MoveCosts {
  /// If every square has the same weight, a step costs `straight` or `diagonal`. Otherwise the
  /// grain is 1, and the Puzzle is asked.
  bool has_equal_weights = false;
  WideCost straight = 0;
  WideCost diagonal = 0;
  WideCost portal = 0;
  /// No step costs less.
  WideCost cheapest = 0;
  /// No label that is offered has a greater cost.
  WideCost limit = 0;
};

/// One search. square_search.hpp argues why it is exact.
template <class Label>
class Dijkstra {
 public:
  Dijkstra(const rules::Tables& tables, const states::Request& request, LabelStore<Label>& store,
           const Encoding& encoding, const MoveCosts& costs)
      : tables_(tables),
        puzzle_(tables.puzzle),
        request_(request),
        store_(store),
        graph_(puzzle_),
        start_bits_(encoding.start_bits),
        has_equal_weights_(costs.has_equal_weights),
        has_stops_(request.stops.any()),
        is_forward_(request.direction == rules::Direction::forward),
        has_links_(puzzle_.levels() > 1 || !puzzle_.rules().portal.empty()),
        straight_(label_of(costs.straight)),
        diagonal_(label_of(costs.diagonal)),
        portal_(label_of(costs.portal)),
        cheapest_(label_of(costs.cheapest)),
        limit_(label_of(costs.limit + 1) - 1) {
    const bool needs_exact_order = puzzle_.moves().rides() || !puzzle_.rules().portal.empty();
    int ignored_bits = 0;
    while (!needs_exact_order && cheapest_ >> (ignored_bits + 1) != 0) ++ignored_bits;
    store.reset(encoding);
    store.queue.reset(ignored_bits);
    if (puzzle_.moves().rides() && !store.swept_lines) store.swept_lines.emplace(puzzle_.grid());

    const Moves& moves = puzzle_.moves();
    const bool has_page_steps = is_forward_ && !moves.rides() && !moves.is_hex() &&
                                !puzzle_.rules().slide && !puzzle_.grid().has_thin_walls();
    for (const Step step : moves.steps()) {
      reach_ = std::max({reach_, std::abs(step.dx), std::abs(step.dy)});
      all_lines_ |= line_of(step);
      if (has_page_steps) page_steps_.push_back({step, store.distance_of(step)});
    }

    for (const Square target : request.targets) store.at(cell_of(target)).bits = flag;
    for (std::size_t i = 0; i < request.starts.size(); ++i) {
      const rules::Place start = puzzle_.place_of(request.starts[i]);
      if (puzzle_.is_floor(start))
        offer(start, start_bits_ > 0 ? static_cast<Label>(i) : 0, store.pack(cell_at(start)));
    }
  }

  /// Searches until so many targets have been reached, or no square is left.
  states::Arrivals run(std::size_t wanted, states::Budget& budget) {
    std::vector<states::Arrival> arrivals;
    std::int64_t grant = 0;
    while (store_.queue.size() > 0) {
      const Entry entry = store_.queue.pop();
      const Cell cell = store_.unpack(entry.square());
      const rules::Place place = puzzle_.place_of(square_of(cell));
      if (entry.is_flagged()) {
        sweep_lines(place, entry);
        continue;
      }
      Entry& record = store_.at(cell);
      if (entry.label > record.label) continue;  // a cheaper route has overtaken this one
      if (record.is_flagged()) {
        arrivals.push_back({square_of(cell), store_.cost(cell)});
        if (arrivals.size() == wanted) break;
      }
      if (has_stops_ && request_.stops[puzzle_.mark(place)] && record.square() != entry.square())
        continue;

      if (expanded_ >= grant || passed_ > most_passed) [[unlikely]] {
        report_to(budget);
        grant = budget.grant(store_.bytes(), states::square_work);
        if (grant == 0) return std::nullopt;
      }
      ++expanded_;
      if (has_plain_steps(place, cell)) {
        step_within_page(place, cell, &record, entry);
      } else {
        move_along_level(place, entry);
      }
      if (has_links_) climb_or_take_portal(place, entry);
    }
    report_to(budget);
    return arrivals;
  }

 private:
  using Entry = typename LabelStore<Label>::Entry;
  using Place = rules::Place;

  /// A step, and how far it moves a record within a page.
  struct PageStep {
    Step step;
    int distance;
  };

  static constexpr std::uint32_t flag = LabelStore<Label>::flag;
  static constexpr std::int64_t most_passed = 1 << 16;

  Label label_of(WideCost grains) const { return static_cast<Label>(grains) << start_bits_; }
  [[gnu::always_inline]] Cell cell_at(Place place) const {
    return cell_of(puzzle_.square_of(place));
  }

  // A step's cost is in two parts, one for each of its squares. Going backward they change places.
  [[gnu::always_inline]] Label cost_here(Place here, Step step) const {
    if (has_equal_weights_) return 0;
    return label_of(is_forward_ ? puzzle_.leaving(here, step) : puzzle_.entering(here, step));
  }
  [[gnu::always_inline]] Label cost_there(Place there, Step step) const {
    if (has_equal_weights_)
      return straight_ != diagonal_ && is_unit_diagonal(step) ? diagonal_ : straight_;
    return label_of(is_forward_ ? puzzle_.entering(there, step) : puzzle_.leaving(there, step));
  }

  [[gnu::always_inline]] void offer(Place place, Label label, std::uint32_t from) {
    if (label > limit_) return;
    const Cell cell = cell_at(place);
    Entry& record = store_.at(cell);
    if (label < record.label) improve(record, cell, label, from);
  }
  [[gnu::always_inline]] void improve(Entry& record, Cell cell, Label label, std::uint32_t from) {
    record.label = label;
    record.bits = (record.bits & flag) | from;
    store_.queue.push(label, store_.pack(cell));
    ++generated_;
  }

  /// Whether every step from here stays on its level and in its page, and only walls can bar it.
  [[gnu::always_inline]] bool has_plain_steps(Place place, Cell cell) const {
    return !page_steps_.empty() && store_.has_page_around(cell, reach_) && place.y >= reach_ &&
           place.y + reach_ < puzzle_.rows() && place.x + reach_ < puzzle_.width() &&
           (!puzzle_.rules().one_way || puzzle_.mark(place) == 0);
  }

  /// The common case of move_along_level(), in which the neighbours' records lie beside this one.
  [[gnu::always_inline]] void step_within_page(Place place, Cell cell, Entry* record, Entry entry) {
    const Label least = entry.label + cheapest_;
    for (const auto [step, distance] : page_steps_) {
      Entry& other = record[distance];
      const Place next{place.x + step.dx, place.y + step.dy, place.z};
      if (other.label <= least || !graph_.is_floor(next) || graph_.cuts_a_corner(place, next, step))
        continue;
      const Label label = entry.label + cost_here(place, step) + cost_there(next, step);
      if (label < other.label && label <= limit_)
        improve(other, cell + step, label, entry.square());
    }
  }

  [[gnu::always_inline]] void step_to(Place place, Place next, Step step, Entry entry) {
    if (graph_.is_floor(next))
      offer(next, entry.label + cost_here(place, step) + cost_there(next, step), entry.square());
  }

  void move_along_level(Place place, Entry entry) {
    if (puzzle_.moves().rides()) {
      set_out(place, entry);
    } else if (puzzle_.rules().slide) {
      for (std::size_t way = 0; way < puzzle_.moves().steps().size(); ++way)
        slide(place, way, entry);
    } else {
      graph_.for_each_step(place, request_.direction,
                           [&](Place next, Step step) { step_to(place, next, step, entry); });
    }
  }

  void climb_or_take_portal(Place place, Entry entry) {
    graph_.for_each_climb(place, request_.direction,
                          [&](Place next, Step step) { step_to(place, next, step, entry); });
    take_portal(puzzle_.mark(place), entry);
  }

  void take_portal(rules::Mark mark, Entry entry) {
    if (!puzzle_.roles().portal[mark] || portals_taken_[mark]) return;
    portals_taken_.set(mark);
    for (const std::uint32_t index : tables_.marked.exits(mark)) {
      const Place exit = puzzle_.place_at(index);
      if (puzzle_.is_floor(exit)) offer(exit, entry.label + portal_, entry.square());
    }
  }

  /// A rider that pays to leave its square waits for its turn again, at that cost.
  void set_out(Place place, Entry entry) {
    if (entry.label + cheapest_ > limit_) return;
    const Label toll = cost_here(place, {});
    if (toll == 0) return sweep_lines(place, entry);
    store_.queue.push(entry.label + toll, entry.square() | flag);
  }

  [[gnu::always_inline]] std::uint8_t& swept_lines(Place place) {
    return store_.swept_lines->at(cell_at(place), [](auto& page) { page.fill(0); });
  }

  /// A bit for a row, a column or one of the diagonals.
  static unsigned line_of(Step step) {
    if (step.dx == 0 || step.dy == 0) return step.dx == 0 ? 1 : 2;
    return step.dx == step.dy ? 4 : 8;
  }

  void sweep_lines(Place place, Entry entry) {
    std::uint8_t& own = swept_lines(place);
    const unsigned swept = own;
    if (swept == all_lines_) return;
    for (const Step step : puzzle_.moves().steps()) {
      const unsigned line = line_of(step);
      if ((swept & line) != 0) continue;
      own |= line;
      for (Place next = place; graph_.shift(next, step) && graph_.is_floor(next); ++passed_) {
        std::uint8_t& lines = swept_lines(next);
        if ((lines & line) != 0) break;  // the line has wrapped all the way round
        lines |= line;
        offer(next, entry.label + cost_there(next, step), entry.square());
      }
    }
  }

  void slide(Place from, std::size_t way, Entry entry) {
    Label label = entry.label;
    for (Place place = from;; ++passed_) {
      const Step step = puzzle_.moves().steps_from({place.x, place.y})[way];
      Place next = place;
      if (!graph_.take_step(next, step) || !graph_.is_floor(next))
        return offer(place, label, entry.square());
      label += cost_here(place, step) + cost_there(next, step);
      place = next;
      if (label > limit_ || store_.label(cell_at(place)) <= label) return;
    }
  }

  void report_to(states::Budget& budget) {
    budget.spend(expanded_, generated_, (expanded_ + passed_) * states::square_work);
    expanded_ = generated_ = passed_ = 0;
  }

  const rules::Tables& tables_;
  const rules::Puzzle& puzzle_;
  const states::Request& request_;
  LabelStore<Label>& store_;
  const rules::SquareGraph graph_;
  const int start_bits_;
  const bool has_equal_weights_;
  const bool has_stops_;
  const bool is_forward_;
  /// Whether there are moves besides the piece's own: between levels, or through portals.
  const bool has_links_;
  const Label straight_;
  const Label diagonal_;
  const Label portal_;
  const Label cheapest_;
  const Label limit_;
  /// Empty if step_within_page() does not serve the search.
  std::vector<PageStep> page_steps_;
  int reach_ = 0;
  unsigned all_lines_ = 0;
  rules::MarkSet portals_taken_;
  /// The work since the last report. Riders and slides pass over squares without expanding them.
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t passed_ = 0;
};

}  // namespace leaper::squares
