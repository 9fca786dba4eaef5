// Maps from files, pixels and generators, and back to text.

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <sstream>

#include "calls.hpp"
#include "leaper/generate.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/read.hpp"
#include "leaper/values.hpp"

namespace leaper::web {
namespace {

std::map<std::string, double> costs_of(const std::string& rules) {
  std::map<std::string, double> costs;
  std::istringstream words(rules);
  for (std::string rule; words >> rule;) costs.insert(parse_cost_rule(rule));
  return costs;
}

std::optional<std::string> given(const val& fields, const char* name) {
  if (!is_given(fields[name])) return std::nullopt;
  return text_of(fields[name]);
}

ReadOptions read_options_of(const val& fields) {
  const auto text_or_none = [&](const char* name) { return given(fields, name).value_or(""); };
  ReadOptions options{.open = text_or_none("open"),
                      .wall = text_or_none("wall"),
                      .start = text_or_none("start"),
                      .goal = text_or_none("goal"),
                      .costs = costs_of(text_or_none("cost")),
                      .weights = is_given(fields["weights"]),
                      .unknown_is_open = given(fields, "unknown") == "open",
                      .rules = {.one_way = is_given(fields["one-way"]),
                                .portal = text_or_none("portal"),
                                .keys = text_or_none("keys"),
                                .visit = text_or_none("visit")},
                      .magma = text_or_none("magma"),
                      .invert = is_given(fields["invert"])};
  if (const auto text = given(fields, "format")) options.format = parse_format(*text);
  if (const auto text = given(fields, "zero")) options.zero = parse_zero(*text);
  if (const auto text = given(fields, "labels")) options.labels = parse_labels(*text);
  if (const auto text = given(fields, "skip")) options.skip = parse_integer(*text, "--skip");
  if (const auto text = given(fields, "margin")) options.margin_is_floor = *text == "floor";
  if (const auto text = given(fields, "size-line")) options.size_line = *text == "yes";
  if (const auto text = given(fields, "no-data"))
    options.no_data = text->empty() ? std::nan("") : parse_number(*text, "--no-data");
  if (const auto text = given(fields, "cell")) options.cell = parse_integer(*text, "--cell");
  if (const auto text = given(fields, "threshold")) {
    const std::int64_t grey = parse_integer(*text, "--threshold");
    if (grey < 0 || grey > 255) throw Error("--threshold is a grey, from 0 to 255");
    options.threshold = static_cast<int>(grey);
  }
  return options;
}

bool asks_for_an_end(const Error& error) {
  return std::any_of(error.options().begin(), error.options().end(),
                     [](const std::string& name) { return name == "from" || name == "to"; });
}

/// `read` takes ReadOptions and gives a Map. It first looks for the ends as the program does, so
/// that both find the same ones. A map without them opens too, as the user can drag them in.
val read_for_page(const val& request, auto read) {
  const val fields = request["options"];
  const auto from = given(fields, "from");
  const auto to = given(fields, "to");
  Map map = [&] {
    ReadOptions options = read_options_of(fields);
    options.need_start = !from;
    options.need_goal = !to;
    try {
      return read(options);
    } catch (const Error& error) {
      if (!asks_for_an_end(error)) throw;
      return read(read_options_of(fields));
    }
  }();
  if (from) map.starts = {parse_place(*from, map, "start")};
  if (to) map.goals = {parse_place(*to, map, "goal")};
  return page_map(map, integer_of(request["maxSquares"]));
}

}  // namespace

val read_bytes(const val& request) {
  const std::string bytes = text_of(request["bytes"]);
  return read_for_page(request, [&](const ReadOptions& options) {
    return read_map(Source::memory(bytes, text_of(request["name"])), options);
  });
}

val read_pixels(const val& request) {
  const Image image{
      .width = integer_of(request["width"]),
      .height = integer_of(request["height"]),
      .channels = 4,
      .pixels = emscripten::convertJSArrayToNumberVector<std::uint8_t>(request["pixels"])};
  return read_for_page(request,
                       [&](const ReadOptions& options) { return map_from_image(image, options); });
}

val write_text(const val& request) { return val(to_saved_map(map_of(request))); }

val generate(const val& request) {
  return page_map(generate_map(parse_maze_kind(text_of(request["kind"])),
                               integer_of(request["width"]), integer_of(request["height"]),
                               {.seed = static_cast<std::uint64_t>(integer_of(request["seed"]))}),
                  Grid::max_squares);
}

}  // namespace leaper::web
