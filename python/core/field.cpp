#include "leaper/field.hpp"

#include <algorithm>
#include <cmath>

#include "bindings.hpp"
#include "leaper/raster.hpp"

namespace leaper::python {
namespace {

/// A field with the map as it stood, for its pictures and its pickles.
class MapField {
 public:
  MapField(SharedMap& shared, nb::handle start, const nb::dict& keywords)
      : map_(shared.frozen()),
        coordinates_(Coordinates::of(map_->peek())),
        field_(search(start, keywords)) {}

  SharedMap map() const { return *map_; }
  nb::list starts() const { return coordinates_.to_list(field_.starts()); }

  nb::object distance(nb::handle given) const {
    const Squares squares = read(given);
    if (squares.shape.empty()) return nb::float_(field_.distance(squares.list[0]));
    std::vector<double> costs(squares.list.size());
    for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = field_.distance(squares.list[i]);
    return to_array<double>(std::move(costs), squares.shape);
  }

  nb::object distances() const {
    auto costs = without_gil([&] {
      std::vector<double> all(field_.width() * field_.height());
      for (std::int64_t y = 0; y < field_.height(); ++y)
        field_.read_row(y, std::span(all).subspan(y * field_.width(), field_.width()));
      return all;
    });
    return to_array<double>(std::move(costs), shape_of(map_->peek()));
  }

  nb::object nearest() const {
    auto numbers = without_gil([&] {
      std::vector<std::int64_t> all;
      all.reserve(field_.width() * field_.height());
      for (Square square; square.y < field_.height(); ++square.y) {
        for (square.x = 0; square.x < field_.width(); ++square.x)
          all.push_back(field_.nearest(square));
      }
      return all;
    });
    return to_array<std::int64_t>(std::move(numbers), shape_of(map_->peek()));
  }

  nb::object reached() const { return coordinates_.to_rows(field_.reached()); }
  nb::object path_to(nb::handle given) const {
    return coordinates_.to_rows(field_.path_to(read_one(given)).squares());
  }

  nb::object next(nb::handle given) {
    const std::optional<Square> square = with_ways_back().next(read_one(given));
    return square ? coordinates_.to_python(*square) : nb::none();
  }

  nb::object step(nb::handle given) {
    Squares crowd = read(given);
    for (Square& square : crowd.list) square = with_ways_back().next(square).value_or(square);
    return coordinates_.units.frame ? coordinates_.to_points(crowd)
                                    : coordinates_.to_array(std::move(crowd));
  }

  nb::object path(nb::handle given) {
    std::optional<Square> square = read_one(given);
    std::vector<Square> squares;
    if (has_way_back(*square)) {
      for (; square; square = with_ways_back().next(*square)) squares.push_back(*square);
    }
    return coordinates_.to_rows(std::move(squares));
  }

  void save(const std::filesystem::path& file, bool nearest) const {
    const auto map = map_->snapshot();
    const WithoutGil released;
    save_field(file, field_, *map, nearest ? FieldContents::nearest : FieldContents::distances);
  }

  nb::bytes picture(std::string_view format, int columns) const {
    const auto map = map_->snapshot();
    return to_bytes(without_gil(
        [&] { return draw(piece_.view(*map), field_, picture_options(format, columns)); }));
  }

 private:
  Field search(nb::handle start, const nb::dict& keywords) {
    FieldOptions options{.threads = 0};
    read_keywords(keywords, options, piece_);
    const auto map = map_->snapshot();
    const std::vector<Square> squares = starts_on(*map, start);
    return without_gil([&](const Poll& poll) {
      options.poll = poll;
      return Field(piece_.view(*map), squares, options);
    });
  }

  /// On slopes, that does not follow from there being a way out.
  bool has_way_back(Square square) {
    if (map_->peek().grid.slopes() == Slopes{} || std::ranges::count(field_.starts(), square) > 0)
      return std::isfinite(field_.distance(square));
    return with_ways_back().next(square).has_value();
  }

  Square read_one(nb::handle given) const {
    return square_on(*map_->snapshot(), {given, "square"});
  }
  Squares read(nb::handle given) const {
    Squares squares = coordinates_.squares({given, "square"});
    for (const Square square : squares.list) check_place(map_->peek(), square, "square");
    return squares;
  }

  /// Only the first call may have to search, so only that one lets go of the GIL.
  const Field& with_ways_back() {
    if (!has_ways_back_) without_gil([&](const Poll& poll) { field_.prepare_next(poll); });
    has_ways_back_ = true;
    return field_;
  }

  std::shared_ptr<const SharedMap> map_;
  Coordinates coordinates_;
  Piece piece_;
  Field field_;
  bool has_ways_back_ = false;
};

}  // namespace

void bind_field(nb::module_& module) {
  nb::class_<MapField>(module, "Field")
      .def(nb::init<SharedMap&, nb::handle, const nb::dict&>(), "grid"_a, "start"_a.none(),
           "options"_a)
      .def("distance", &MapField::distance, "square"_a,
           "The cost from the nearest start to the square (x, y); infinity if none reaches it.\n\n"
           "For several squares, such as an array of rows (x, y), it gives an array of costs.")
      .def("reached", &MapField::reached,
           "Rows of (x, y) for every square that a start reaches, from the top row down.")
      .def("path_to", &MapField::path_to, "square"_a,
           "Rows of (x, y) from the nearest start to this square; no rows if there is no route.")
      .def("path", &MapField::path, "square"_a,
           "Rows of (x, y) from this square to the nearest start; no rows if there is no route.")
      .def("next", &MapField::next, "square"_a,
           "The next square on a cheapest route from (x, y) to a start.\n\n"
           "It is None on a start, and where no start can be reached. With max_cost it retraces\n"
           "path_to(), unless the map has climb or hike.")
      .def("step", &MapField::step, "crowd"_a,
           "Move each (x, y) of an array one step toward a start. Those with no step stay put.\n\n"
           "On a map in metres it returns the centres of their squares, in metres.")
      .def("_save", &MapField::save)
      .def("_map", &MapField::map)
      .def("_starts", &MapField::starts)
      .def("_distances", &MapField::distances)
      .def("_nearest", &MapField::nearest)
      .def("_draw", &MapField::picture);
}

}  // namespace leaper::python
