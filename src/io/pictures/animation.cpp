#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

#include "exact/integers.hpp"
#include "pictures/captions.hpp"
#include "pictures/explored.hpp"
#include "pictures/gif_writer.hpp"
#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

/// What a search did to one cell. In the masks, bit i is for frame i.
struct CellHistory {
  float first_expanded = Explored::Data::never;
  std::uint64_t in_frontier = 0;
  std::uint64_t expanded = 0;
};

/// Gives the mask of the frames that end at or after this time.
std::uint64_t frames_from(float time, std::int64_t period_length) {
  const double frame = std::max(std::ceil(time / static_cast<double>(period_length)) - 1, 0.0);
  return frame < Explored::Data::max_periods ? ~std::uint64_t{0} << static_cast<int>(frame) : 0;
}

std::vector<CellHistory> cell_histories(const Explored::Data& search, const View& view) {
  std::vector<CellHistory> histories(view.size());
  search.for_each_cell(view, [&](std::size_t cell, const Explored::Data::Block& block) {
    CellHistory& history = histories[cell];
    history.first_expanded = std::min(history.first_expanded, block.expanded);
    history.in_frontier |= frames_from(block.reached, search.period_length()) &
                           ~frames_from(block.expanded, search.period_length());
    history.expanded |= block.periods;
  });
  return histories;
}

}  // namespace

std::string animate(const Chart& last, int frames, const std::function<void(Chart&, int)>& update) {
  // Times are in hundredths of a second. The frames share five seconds, unless there are few.
  const int frame_time = std::min(500 / std::max(frames, 1), 40);
  constexpr int last_frame_time = 300;

  const Page last_page = lay_out(last);
  GifWriter gif(last_page.width, last_page.height);
  Chart chart = last;
  chart.route = {};
  for (int frame = 0; frame < frames; ++frame) {
    update(chart, frame);
    gif.add_frame(to_pixels(lay_out(chart, last_page.width)), frame_time);
  }
  gif.add_frame(to_pixels(last_page), last_frame_time);
  return gif.finish();
}

std::string animate_straight_route(const Chart& last) {
  constexpr int frames = 24;
  const std::vector<RouteLines::Waypoint>& points = last.route.waypoints;
  std::vector<double> lengths{0};
  for (std::size_t i = 1; i < points.size(); ++i) {
    lengths.push_back(lengths.back() + std::hypot(points[i].across - points[i - 1].across,
                                                  points[i].down - points[i - 1].down));
  }
  return animate(last, lengths.back() > 0 ? frames : 0, [&](Chart& chart, int frame) {
    const double gone = lengths.back() * frame / frames;
    const auto next = std::upper_bound(lengths.begin(), lengths.end(), gone) - lengths.begin();
    const double share = (gone - lengths[next - 1]) / (lengths[next] - lengths[next - 1]);
    chart.route.waypoints.assign(points.begin(), points.begin() + next);
    chart.route.waypoints.push_back({std::lerp(points[next - 1].across, points[next].across, share),
                                     std::lerp(points[next - 1].down, points[next].down, share)});
  });
}

std::string animate_search(Chart last, const std::vector<Look>& before, const Route& route,
                           const Explored& explored) {
  constexpr Look frontier{palette::frontier, '+'};
  constexpr Look just_expanded{palette::just_expanded, 'o'};
  const Explored::Data& search = explored.data();
  const std::vector<CellHistory> histories = cell_histories(search, last.view);
  const auto frames = static_cast<int>(ceil_div(search.expansions(), search.period_length()));
  const auto has = [](std::uint64_t mask, int frame) { return (mask >> frame & 1) != 0; };

  for (std::size_t cell = 0; cell < histories.size(); ++cell) {
    if (has(histories[cell].in_frontier, frames - 1)) last.cells[cell] = frontier;
  }
  last.legend.insert(last.legend.end() - 1,
                     {{"frontier", {frontier}}, {"just expanded", {just_expanded}}});

  return animate(last, frames, [&](Chart& chart, int frame) {
    if (frame == 0) {
      chart.cells = before;
      chart.numbers.clear();
    }
    for (std::size_t cell = 0; cell < histories.size(); ++cell) {
      const CellHistory& history = histories[cell];
      if (has(history.in_frontier, frame)) {
        chart.cells[cell] = frontier;
      } else if (has(history.expanded, frame)) {
        chart.cells[cell] = tinted(before[cell], just_expanded);
      } else if (frame > 0 && has(history.expanded | history.in_frontier, frame - 1)) {
        chart.cells[cell] = tinted(before[cell], {search.colour_at(history.first_expanded), 'o'});
      }
    }
    const std::int64_t time = std::min((frame + 1) * search.period_length(), search.expansions());
    chart.method = fmt::format("{}: {} expanded", method_name(route), time);
  });
}

}  // namespace leaper::pictures
