#include <fmt/format.h>

#include <utility>

#include "board/clearance.hpp"
#include "board/grid_internals.hpp"
#include "formats/images/picture_reader.hpp"
#include "formats/readers.hpp"
#include "formats/rule_notes.hpp"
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
  if (options.rules) rules::check_rules(*options.rules);
}

/// An option that would be ignored is refused, since whoever gave it expects another map.
void check_options_apply(Syntax syntax, const ReadOptions& options, const Location& where) {
  const bool pixels = syntax == Syntax::image || syntax == Syntax::ros;
  if (options.weights && (pixels || syntax == Syntax::movingai)) {
    throw Error("--weights is for a table of numbers, which this is not; leave it out", where)
        .naming({"weights"});
  }
  check_picture_options(options, syntax == Syntax::image, where);
  if (options.no_data && !options.weights && syntax != Syntax::esri) {
    const bool table = syntax == Syntax::table || syntax == Syntax::json || syntax == Syntax::npy;
    throw Error(table ? "--no-data is for a table of costs; pass --weights too, or leave it out"
                      : "--no-data is for a table of costs, which this is not; leave it out",
                where)
        .naming({"no-data", "weights"});
  }
  const bool names_marks = options.rules && !rules::named_characters(*options.rules).empty();
  if ((names_marks || !options.magma.empty()) &&
      (pixels || syntax == Syntax::drawing || syntax == Syntax::esri || syntax == Syntax::npy)) {
    throw Error(
        "--magma, --one-way, --portal, --keys and --visit name characters, of which this map is "
        "not made; leave them out",
        where)
        .naming({"magma", "one-way", "portal", "keys", "visit"});
  }
  if (pixels && !(options.open.empty() && options.wall.empty() && options.start.empty() &&
                  options.goal.empty() && options.costs.empty())) {
    throw Error(
        "--open, --wall, --start, --goal and --cost name characters, which an image does not "
        "have; leave them out, and give the ends with --from and --to",
        where)
        .naming({"open", "wall", "start", "goal", "cost", "from", "to"});
  }
}

/// These could do no harm, so they only get a note.
void note_idle_options(Syntax syntax, const ReadOptions& options, Map& map) {
  if (options.unknown_is_open && !map.frame && syntax != Syntax::image) {
    map.notes.emplace_back("--unknown changes nothing, as only a ROS map has unknown space");
  }
  if (options.size_line && !is_read_by_lines(syntax)) {
    map.notes.emplace_back("--size-line changes nothing, as this format has no such line");
  }
}

void check_ends(const Map& map, const ReadOptions& options, const Location& where) {
  const bool lacks_start = options.need_start && map.starts.empty();
  const bool lacks_goal = options.need_goal && map.goals.empty() && !ends_by_rule(map);
  if (!lacks_start && !lacks_goal) return;
  const auto lacking = [&](std::string_view start, std::string_view joint, std::string_view goal) {
    if (lacks_start && lacks_goal) return fmt::format("{} {} {}", start, joint, goal);
    return std::string(lacks_start ? start : goal);
  };
  const std::string by_option = lacking("--from X,Y", "and", "--to X,Y");
  if (map.format == Format::movingai || map.frame) {
    throw Error(
        fmt::format("a {} map marks no {}; pass {}{}", map.frame ? "ROS" : "Moving AI",
                    lacking("start", "or", "goal"), by_option, map.frame ? " in metres" : ""),
        where)
        .naming(end_options(lacks_start, lacks_goal));
  }
  refuse_overridden_marker(map, lacks_start, lacks_goal, where);
  std::vector<std::string> named = end_options(lacks_start, lacks_goal);
  if (lacks_goal) named.insert(named.begin(), "goal");
  if (lacks_start) named.insert(named.begin(), "start");
  throw Error(fmt::format("this maze has {}; mark it, name the character with {}, or pass {}",
                          lacking("no start (S)", "and", "no goal (E)"),
                          lacking("--start", "and", "--goal"), by_option),
              where)
      .naming(named);
}

/// What every format needs once its squares are read.
Map finish_map(Map map, const ReadOptions& options, const Location& where) {
  apply_rules(map, options, where);
  check_ends(map, options, where);
  if (options.radius > 0) keep_clear_of_walls(map, options.radius);
  return map;
}

Map read_single(Syntax syntax, Input& input, const ReadOptions& options) {
  if (syntax == Syntax::json) return read_json_table(input, options);
  if (syntax == Syntax::esri) return read_esri_grid(input, options);
  if (syntax == Syntax::npy) return read_npy(input, options);
  if (syntax == Syntax::drawing) return read_drawing(input, options);
  if (syntax == Syntax::movingai) return read_movingai(input, options);
  if (syntax == Syntax::image) return read_image(input, options);
#ifdef __EMSCRIPTEN__
  throw Error(
      "a ROS map is two files, which this build cannot read; solve it with `leaper maze`, or open "
      "its image alone",
      input.at(0));
#else
  return read_ros(input, options);
#endif
}

}  // namespace

std::vector<std::string> end_options(bool start, bool goal) {
  if (start && goal) return {"from", "to"};
  return {start ? "from" : "to"};
}

}  // namespace formats

struct MapReader::State {
  formats::Input input;
  ReadOptions options;
  std::optional<formats::TextReader> text{};
  bool done = false;
};

MapReader::MapReader(Source source, ReadOptions options)
    : state_(new State{formats::Input(std::move(source)), std::move(options)}) {
  formats::check_values(state_->options);
}

MapReader::MapReader(MapReader&& other) noexcept = default;
MapReader& MapReader::operator=(MapReader&& other) noexcept = default;
MapReader::~MapReader() = default;

bool MapReader::done() const { return state_->done; }

std::optional<Map> MapReader::next() {
  auto& [input, options, text, done] = *state_;
  // After an error there is no telling where the next map begins.
  if (std::exchange(done, true)) return std::nullopt;

  formats::Syntax syntax = formats::Syntax::text;
  if (!text) {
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

Map read_map(const std::filesystem::path& path, const ReadOptions& options) {
  return read_map(Source::file(path), options);
}

Map map_from_image(const Image& image, const ReadOptions& options) {
  formats::check_values(options);
  formats::check_options_apply(formats::Syntax::image, options, {});
  Map map = formats::read_pixels(image, options);
  formats::note_idle_options(formats::Syntax::image, options, map);
  return formats::finish_map(std::move(map), options, {});
}

}  // namespace leaper
