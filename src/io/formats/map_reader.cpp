#include <array>
#include <cmath>
#include <utility>

#include "board/clearance.hpp"
#include "board/grid_internals.hpp"
#include "board/names.hpp"
#include "formats/images/decoders.hpp"
#include "formats/rasters/placing.hpp"
#include "formats/readers.hpp"
#include "formats/saved/saved_map.hpp"
#include "formats/text/text_reader.hpp"
#include "leaper/clearance.hpp"
#include "rules/marks.hpp"

namespace leaper {
namespace formats {
namespace {

bool is_read_by_lines(Syntax syntax) {
  return syntax == Syntax::text || syntax == Syntax::drawing_as_text || syntax == Syntax::table;
}

void check_values(const ReadOptions& options) {
  check_radius(options.radius);
  rules::check_rules(options.rules);
  if (options.skip < 0) throw refusal("--skip is {}, but must be 0 or more", options.skip);
  if (options.cell && (*options.cell < 1 || *options.cell > Grid::max_side)) {
    throw refusal("--cell is {}, but must be from 1 to {} pixels", *options.cell, Grid::max_side);
  }
  if (options.threshold && (*options.threshold < 0 || *options.threshold > 255)) {
    throw refusal("--threshold is {}, but must be from 0 to 255", *options.threshold);
  }
}

void check_heights_are_given(Syntax syntax, const ReadOptions& options, const Location& where) {
  // A saved map may have heights of its own.
  const bool has_slopes = (options.climb || options.hike) && syntax != Syntax::saved;
  if (!options.heights && (options.cost_file || has_slopes)) {
    throw refusal(where, "--{} needs heights; pass --heights with a table of them",
                  options.cost_file ? "costs"
                  : options.hike    ? "hike"
                                    : "climb");
  }
}

void check_characters_apply(Syntax syntax, const ReadOptions& options, const Location& where) {
  const bool pixels = syntax == Syntax::image || syntax == Syntax::ros;
  const bool is_raster = syntax == Syntax::esri || syntax == Syntax::geotiff;
  const bool names_marks = !rules::named_characters(options.rules).empty();
  if ((names_marks || !options.magma.empty()) && (pixels || is_raster || syntax == Syntax::npy)) {
    throw refusal(
        where,
        "--magma, --one-way, --portal, --keys and --visit name characters, of which this map is "
        "not made; leave them out");
  }
  const bool has_legend = !(options.open.empty() && options.wall.empty() && options.magma.empty() &&
                            options.start.empty() && options.goal.empty() && options.costs.empty());
  if (syntax == Syntax::saved && has_legend) {
    throw refusal(
        where,
        "a saved map says what each square is; leave out --open, --wall, --magma, --start, --goal "
        "and --cost, and give other ends with --from and --to");
  }
  if (pixels && has_legend) {
    throw refusal(
        where,
        "--open, --wall, --start, --goal and --cost name characters, which an image does not "
        "have; leave them out, and give the ends with --from and --to");
  }
}

/// An option that would be ignored is refused, since whoever gave it expects another map.
void check_options_apply(Syntax syntax, const ReadOptions& options, const Location& where) {
  const auto refuse_if = [&](bool is_idle, std::string_view name, std::string_view kind) {
    if (is_idle)
      throw refusal(where, "--{} is for {}, which this is not; leave it out", name, kind);
  };
  const bool is_picture = syntax == Syntax::image;
  const bool is_raster = syntax == Syntax::esri || syntax == Syntax::geotiff;
  const bool has_cells = is_read_by_lines(syntax) || syntax == Syntax::array;
  const bool has_numbers =
      syntax == Syntax::table || syntax == Syntax::array || syntax == Syntax::npy || is_raster;
  const bool has_costs =
      options.weights || (is_raster && options.wall.empty() && options.open.empty());
  refuse_if(options.weights && !has_numbers && !has_cells, options.heights ? "heights" : "weights",
            "a table of numbers");
  refuse_if(options.cell && !is_picture, "cell", "a picture");
  refuse_if(options.threshold && !is_picture, "threshold", "a picture");
  refuse_if(options.invert && !is_picture, "invert", "a picture");
  refuse_if(options.margin_is_floor && !is_picture, "margin", "a picture");
  refuse_if(options.no_data && !has_numbers && !(has_cells && std::isnan(*options.no_data)),
            "no-data", "a table of numbers");
  refuse_if(options.zero && !has_costs, "zero",
            has_numbers ? "a table that is read with --weights" : "a table of costs");
  refuse_if(options.labels.value_or(Labels::none) != Labels::none && !is_read_by_lines(syntax),
            "labels", "a table in CSV or plain text");
  check_heights_are_given(syntax, options, where);
  check_characters_apply(syntax, options, where);
}

/// These could do no harm, so they only get a note.
void note_idle_options(Syntax syntax, const ReadOptions& options, Map& map) {
  if (options.unknown_is_open && !map.frame && syntax != Syntax::image && syntax != Syntax::saved) {
    map.notes.emplace_back("--unknown changes nothing, as only a ROS map has unknown space");
  }
  if (options.size_line && !is_read_by_lines(syntax)) {
    map.notes.emplace_back("--size-line changes nothing, as this format has no such line");
  }
}

void skip_lines(Input& input, std::int64_t count) {
  if (count == 0) return;
  if (const std::string_view sample = sample_of(input);
      is_image(sample) || is_tiff(sample) || sample.starts_with("\x93NUMPY")) {
    throw refusal(input.at(0), "--skip is for a text file, which this is not; leave it out");
  }
  while (input.line_number() <= count && input.line()) input.next_line();
  if (input.line()) return;
  throw refusal(input.at(0), "--skip {} leaves nothing of this file; give a smaller number", count);
}

/// What every format needs once its squares are read.
// NOLINTNEXTLINE(misc-no-recursion): a file of costs is read without one of its own
Map finish_map(Map map, const ReadOptions& options, const Location& where) {
  apply_terrain(map, options, where);
  apply_rules(map, options, where);
  check_ends(map, options, where);
  if (options.radius > 0) keep_clear_of_walls(map, options.radius);
  return map;
}

Map read_in_memory(Syntax syntax, auto read, const auto& data, const ReadOptions& given) {
  const ReadOptions options = table_options(given);
  check_values(options);
  check_options_apply(syntax, options, {});
  Map map = read(data, options);
  note_idle_options(syntax, options, map);
  return finish_map(std::move(map), options, {});
}

Map read_single(Syntax syntax, Input& input, const ReadOptions& options) {
  if (syntax == Syntax::saved) return saved::read(input, options);
  if (syntax == Syntax::array) return read_array(input, options);
  if (syntax == Syntax::esri) return read_esri_grid(input, options);
  if (syntax == Syntax::npy) return read_npy(input, options);
  if (syntax == Syntax::drawing) return read_drawing(input, options);
  if (syntax == Syntax::movingai) return read_movingai(input, options);
  if (syntax == Syntax::image) return read_image(input, options);
#ifdef __EMSCRIPTEN__
  if (syntax == Syntax::geotiff)
    throw Error("this build reads no TIFF; solve it with `leaper maze`", input.at(0));
  throw Error(
      "a ROS map is two files, which this build cannot read; solve it with `leaper maze`, or open "
      "its image alone",
      input.at(0));
#else
  return syntax == Syntax::geotiff ? read_geotiff(input, options) : read_ros(input, options);
#endif
}

}  // namespace

}  // namespace formats

namespace {
constexpr std::array<std::string_view, 4> names_of_labels{"none", "row", "column", "both"};
constexpr std::array<std::string_view, 2> names_of_coords{"squares", "map"};
}  // namespace

std::string_view to_string(Labels labels) { return names_of_labels[static_cast<int>(labels)]; }

Labels parse_labels(std::string_view name) {
  return parse_name<Labels>("labels", names_of_labels, name);
}

std::string_view to_string(Coords coords) { return names_of_coords[static_cast<int>(coords)]; }

Coords parse_coords(std::string_view name) {
  return parse_name<Coords>("kind of coordinates", names_of_coords, name);
}

struct MapReader::State {
  formats::Input input;
  ReadOptions options;
  std::optional<formats::TextReader> text{};
  bool done = false;
};

MapReader::MapReader(Source source, ReadOptions options)
    : state_(new State{formats::Input(std::move(source)),
                       formats::table_options(std::move(options))}) {
  formats::check_values(state_->options);
}

MapReader::MapReader(MapReader&& other) noexcept = default;
MapReader& MapReader::operator=(MapReader&& other) noexcept = default;
MapReader::~MapReader() = default;

bool MapReader::done() const { return state_->done; }

// NOLINTNEXTLINE(misc-no-recursion)
std::optional<Map> MapReader::next() {
  auto& [input, options, text, done] = *state_;
  // After an error there is no telling where the next map begins.
  if (std::exchange(done, true)) return std::nullopt;

  formats::Syntax syntax = formats::Syntax::text;
  if (!text) {
    formats::skip_lines(input, options.skip);
    syntax = formats::detect_syntax(input, options);
    formats::check_options_apply(syntax, options, input.at(0));
    if (formats::is_read_by_lines(syntax)) {
      text.emplace(input, syntax == formats::Syntax::table ? Format::table : Format::text, options);
    }
  }
  Map map = text ? text->read() : formats::read_single(syntax, input, options);
  formats::note_idle_options(syntax, options, map);
  if (syntax == formats::Syntax::drawing_as_text) {
    map.notes.emplace_back(
        "this drawing has thin walls, but with your legend each character is a square; leave the "
        "legend out to count cells");
  }
  if (!input.source().path.empty()) map.files.insert(map.files.begin(), input.source().path);
  map = formats::finish_map(std::move(map), options,
                            text ? input.at(text->first_line(), 1) : input.at(0));
  done = !text || text->done();
  return map;
}

// NOLINTNEXTLINE(misc-no-recursion)
Map read_map(Source source, const ReadOptions& options) {
  const Location where{source.name};
  MapReader reader(std::move(source), options);
  Map map = *reader.next();
  if (!reader.done()) {
    throw Error("there are several mazes here, but only one can be used; put it in its own file",
                where);
  }
  return map;
}

// NOLINTNEXTLINE(misc-no-recursion)
Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
  return read_map(Source::file(path), options);
}

Map map_from_raster(const Raster& raster, const ReadOptions& options) {
  return formats::read_in_memory(formats::Syntax::geotiff, formats::read_raster, raster, options);
}

Map map_from_image(const Image& image, const ReadOptions& options) {
  return formats::read_in_memory(formats::Syntax::image, formats::read_pixels, image, options);
}

}  // namespace leaper
