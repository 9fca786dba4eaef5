// All that a map holds, as plain values and arrays, for its properties and its pickles.

#include <array>

#include "bindings.hpp"

namespace leaper::python {
namespace {

constexpr std::array square_sets{&Map::magma, &Map::unknown, &Map::near_wall};
/// Bit i of a square's entry in the array of thin walls is set for a wall on this side of it.
constexpr std::array thin_wall_sides{Step{1, 0}, Step{0, 1}};

void for_each_square(const Grid& grid, std::int64_t stride, auto visit) {
  for (Square square; square.y < grid.height(); ++square.y) {
    for (square.x = 0; square.x < grid.width(); square.x += stride) visit(square);
  }
}

nb::object open_words(const SharedMap& map) {
  const Grid& grid = map.peek().grid;
  const std::uint64_t* const words = grid.row(0).data();
  return to_array(std::vector(words, words + grid.row(0).size() * grid.height()));
}

/// None if every square costs 1. Walls keep their costs, for when they are opened.
nb::object stored_costs(const SharedMap& map) {
  const Grid& grid = map.peek().grid;
  if (!grid.stores_costs()) return nb::none();
  std::vector<double> costs;
  costs.reserve(static_cast<std::size_t>(grid.width() * grid.height()));
  for_each_square(grid, 1, [&](Square square) { costs.push_back(grid.cost(square)); });
  return to_array(std::move(costs));
}

nb::dict describe(const SharedMap& shared) {
  const auto map = shared.snapshot();
  nb::list notes;
  for (const std::string& note : map->notes) notes.append(to_message(note));
  nb::list files;
  for (const auto& file : map->files) files.append(to_bytes(file.native()));

  nb::dict facts = to_keywords(map->moves);
  facts["starts"] = Coordinates::of(*map).to_list(map->starts);
  facts["goals"] = Coordinates::of(*map).to_list(map->goals);
  facts["rules"] = to_keywords(map->rules);
  facts["cell_size"] = map->grid.cell_size();
  facts["format"] = to_string(map->format);
  facts["notes"] = notes;
  facts["files"] = files;
  facts["frame"] = nb::none();
  if (const std::optional<Frame>& frame = map->frame)
    facts["frame"] =
        nb::make_tuple(frame->resolution, frame->origin.x, frame->origin.y, frame->yaw);
  return facts;
}

/// An array for each of square_sets, the image, the marks and the thin walls. Most are empty.
nb::list layers_of(const SharedMap& shared) {
  const auto map = shared.snapshot();
  const Grid& grid = map->grid;
  nb::list layers;
  for (const auto set : square_sets) {
    std::vector<std::uint64_t> words;
    for_each_square(grid, 64, [&](Square first) { words.push_back(((*map).*set).word_at(first)); });
    while (!words.empty() && words.back() == 0) words.pop_back();
    layers.append(to_array(std::move(words)));
  }
  layers.append(to_array(map->image.value_or(Image{}).pixels));
  layers.append(to_array(std::vector(map->marks.begin(), map->marks.end())));

  std::vector<std::uint8_t> thin_walls;
  if (grid.has_thin_walls()) {
    for_each_square(grid, 1, [&](Square at) {
      thin_walls.push_back((grid.has_thin_wall(at, at + thin_wall_sides[0]) ? 1 : 0) +
                           (grid.has_thin_wall(at, at + thin_wall_sides[1]) ? 2 : 0));
    });
  }
  layers.append(to_array(std::move(thin_walls)));
  return layers;
}

template <class T>
std::vector<T> layer_at(const nb::list& layers, std::size_t index) {
  if (index >= layers.size()) return {};  // Pickles before version 3 end with the image.
  const auto array = nb::cast<Input<T>>(layers[index]);
  return {array.data(), array.data() + array.size()};
}

/// Restores the layers, and those facts that configure() does not take.
void restore_map(SharedMap& shared, const nb::dict& facts, const nb::list& layers) {
  Map& map = shared.edit();
  Grid& grid = map.grid;
  read_keywords(nb::cast<nb::dict>(facts["rules"]), map.rules);
  map.format = parse_format(nb::cast<std::string>(facts["format"]));
  map.notes = nb::cast<std::vector<std::string>>(facts["notes"]);
  map.files = nb::cast<std::vector<std::filesystem::path>>(facts["files"]);

  std::size_t next = 0;
  for (const auto set : square_sets)
    map.*set = SquareSet(grid.width(), layer_at<std::uint64_t>(layers, next++));
  std::vector<std::uint8_t> pixels = layer_at<std::uint8_t>(layers, next++);
  const auto channels = static_cast<int>(std::ssize(pixels) / (grid.width() * grid.height()));
  if (channels > 0) map.image = {grid.width(), grid.height(), channels, std::move(pixels)};
  map.marks = layer_at<std::uint8_t>(layers, next++);

  const std::vector<std::uint8_t> thin_walls = layer_at<std::uint8_t>(layers, next);
  for (std::int64_t index = 0; index < std::ssize(thin_walls); ++index) {
    const Square at{index % grid.width(), index / grid.width()};
    if (thin_walls[index] & 1) grid.set_thin_wall(at, at + thin_wall_sides[0], true);
    if (thin_walls[index] & 2) grid.set_thin_wall(at, at + thin_wall_sides[1], true);
  }
}

/// The keywords of a piece in full, so that they mean the same under any later defaults.
template <class Shared>
nb::dict resolve_piece(const Shared& place, const nb::dict& keywords) {
  Piece piece;
  read_keywords(keywords, piece);
  return to_keywords(piece.on(place.peek()));
}

}  // namespace

void bind_map_state(nb::module_& module) {
  module.def("open_words", open_words);
  module.def("stored_costs", stored_costs);
  module.def("describe", describe);
  module.def("layers_of", layers_of);
  module.def("restore_map", restore_map);
  module.def("resolve_piece", resolve_piece<SharedMap>);
  module.def("resolve_piece", resolve_piece<SharedBoard>);
}

}  // namespace leaper::python
