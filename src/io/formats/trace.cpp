#include "leaper/trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace leaper {
namespace {

// Each event paints its square in the viewer's colour for its type. The pivot is where the viewer
// joins a square to its parent.
constexpr std::string_view trace_head = R"({
"version": "1.4.0",
"views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1,
                    "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"events": [)";

/// JSON has no infinity, which a user's heuristic may give.
double finite(double value) {
  constexpr double most = std::numeric_limits<double>::max();
  return std::clamp(value, -most, most);
}

}  // namespace

TraceWriter::TraceWriter(std::ostream& out, std::span<const Square> starts,
                         std::span<const Square> goals)
    : out_(out) {
  out_ << trace_head;
  for (const Square start : starts) write("source", start);
  for (const Square goal : goals) write("destination", goal);
}

void TraceWriter::operator()(const SearchEvent& event) {
  if (event.kind == SearchEvent::Kind::expanded) {
    close_expanded();
    expanding_ = event;
    write("expanding", event);
  } else {
    write(event.kind == SearchEvent::Kind::generated ? "generating" : "updating", event);
  }
}

void TraceWriter::finish(const Route& route) {
  close_expanded();
  if (!route.path.empty()) {
    write("end", route.path.back(), fmt::format(R"(, "g": {0}, "f": {0})", route.cost));
  }
  out_ << "\n]}\n";
}

void TraceWriter::close_expanded() {
  if (expanding_) write("closing", *expanding_);
  expanding_.reset();
}

void TraceWriter::write(std::string_view type, const SearchEvent& event) {
  // The viewer follows parents until one is missing, so a start must not be its own.
  const std::string parent =
      event.parent == event.square ? "null" : fmt::format(R"("{}")", to_string(event.parent));
  write(type, event.square,
        fmt::format(R"(, "pId": {}, "g": {}, "h": {}, "f": {})", parent, event.g, finite(event.h),
                    finite(event.g + event.h)));
}

// An id is the text "X,Y": the viewer takes the number 0 for no id at all.
void TraceWriter::write(std::string_view type, Square square, std::string_view more) {
  out_ << fmt::format(R"({0}{{"type": "{1}", "id": "{2},{3}", "x": {2}, "y": {3}{4}}})", separator_,
                      type, square.x, square.y, more);
  separator_ = ",\n";
}

}  // namespace leaper
