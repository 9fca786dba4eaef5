// Reads, generates and saves maps, and gives a map its settings.

#include "bindings.hpp"
#include "leaper/clearance.hpp"
#include "leaper/generate.hpp"
#include "leaper/map_writer.hpp"
#include "leaper/output_file.hpp"

namespace leaper::python {
namespace {

/// Throws now, and not at the first search, for rules that do not go together or with the piece.
void check_rules(const Map& map) {
  if (map.has_rules()) const Solver trial{map};
}

/// Reads the content if there is any, and otherwise the file.
std::vector<SharedMap> read_maps(const std::filesystem::path& file,
                                 const std::optional<nb::bytes>& content, const nb::dict& keywords,
                                 bool only_one) {
  ReadOptions options{.keep_appearance = true};
  Piece piece;
  read_keywords(keywords, options, piece, options.rules);
  const std::string_view bytes = content ? view_of(*content) : "";

  WithoutGil released;
  Source source = content ? Source::memory(bytes, file.string()) : Source::file(file);
  source.path = file;  // An open file's image lies beside it too, and save() must spare both.
  std::vector<SharedMap> maps;
  const auto add = [&](Map map) {
    map.moves = piece.on(map);
    check_rules(map);
    // The working folder may change before the map is saved.
    for (std::filesystem::path& name : map.files) name = std::filesystem::absolute(name);
    maps.emplace_back(PooledMap(std::move(map)));
    released.poll();
  };
  if (only_one) {
    add(read_map(std::move(source), options));
  } else {
    MapReader reader(std::move(source), options);
    while (std::optional<Map> map = reader.next()) add(std::move(*map));
  }
  return maps;
}

/// Gives a map that nothing else holds yet its settings, its piece and its rules.
void configure(SharedMap& shared, const nb::dict& keywords) {
  Map& map = shared.edit();
  MapSettings settings;
  Piece piece;
  if (!map.marked_for) map.marked_for = map.rules;
  read_keywords(keywords, settings, piece, map.rules);
  map.moves = piece.on(map);

  if (settings.cell_size) map.grid.set_cell_size(*settings.cell_size);
  if (settings.frame) {
    map.frame = settings.frame;
    map.frame->rows = map.grid.height();
  }
  if (map.frame && (map.levels > 1 || (map.grid.cell_size() != 1 && !map.frame->resolution_y)))
    throw Error("a map with a frame can have neither levels nor a cell_size; leave one out");
  map.units();  // This throws if a raster's frame no longer has its cell size.
  const Slopes slopes = map.grid.slopes();
  map.grid.set_slopes(
      {settings.climb ? settings.climb : slopes.climb, settings.hike.value_or(slopes.hike)});

  if (settings.starts) map.starts = squares_on(map, {settings.starts, "start"});
  if (settings.goals) map.goals = squares_on(map, {settings.goals, "goal"});
  if (settings.magma) {
    for (const Square square : squares_on(map, {settings.magma, "magma"})) {
      map.grid.set_open(square, false);
      map.magma.insert(square);
    }
  }
  if (settings.radius.value_or(0) != 0 || map.radius() > 0)
    keep_clear_of_walls(map, settings.radius.value_or(map.radius()));
  check_rules(map);
}

SharedMap generate(std::string_view kind, nb::handle width, nb::handle height, nb::handle seed,
                   double density, double magma_density, std::string_view ends) {
  const Size size{Value{width, "width"}.integer(), Value{height, "height"}.integer()};
  const GenerateOptions options{to_seed({seed, "seed"}), density, magma_density,
                                parse_maze_ends(ends)};
  return SharedMap(PooledMap(without_gil(
      [&] { return generate_map(parse_maze_kind(kind), size.width, size.height, options); })));
}

void save_map(const SharedMap& shared, const std::filesystem::path& file) {
  const auto map = shared.snapshot();
  const WithoutGil released;
  check_not_an_input(file, map->files);
  write_file(file, to_saved_map(*map));
}

Coordinates metres_of(const SharedMap& map) {
  if (map.peek().frame) return Coordinates::of(map.peek());
  throw Error(
      "only a map with a frame, such as a ROS map or a raster read with --coords map, has "
      "positions in metres");
}

}  // namespace

void bind_maps(nb::module_& module) {
  module.def("read_maps", read_maps, "file"_a, "content"_a.none(), "options"_a, "only_one"_a);
  module.def("configure", configure);
  module.def("generate_maze", generate);
  module.attr("default_density") = default_density;
  module.def("save_map", save_map);
  module.def("centres_of", [](const SharedMap& map, nb::handle squares) {
    return metres_of(map).to_points(Coordinates().squares({squares, "squares"}));
  });
  module.def("square_at", [](const SharedMap& map, nb::handle point) {
    return metres_of(map).square({point, "a point"});
  });
}

}  // namespace leaper::python
