#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

#include "leaper/board.hpp"
#include "leaper/field.hpp"
#include "leaper/map_view.hpp"
#include "leaper/options.hpp"
#include "leaper/route.hpp"
#include "leaper/routes.hpp"

// Each draw() returns the bytes of a picture, ready for a file, a stream or a notebook. A picture
// has at most about 2,000 pixels a side, an animation about 1,000, and text the terminal's width.
// A larger map is cropped to the route and the search, and then scaled down. The caption says so.

namespace leaper {

enum class PictureFormat {
  svg,
  png,
  pdf,
  gif,          ///< an animation of PictureOptions::explored, or of a field as it spreads
  text,         ///< ASCII, for any terminal or file
  colour_text,  ///< with the escape codes of a 256-colour terminal
};

/// Reads a file's extension: .svg, .png, .pdf or .gif, in either case. Throws for any other.
PictureFormat picture_format(const std::filesystem::path& file);

/// Records one search so that it can be drawn: `options.observer = std::ref(explored)`.
/// It keeps only what a picture can show, so even the longest search takes only about 100 MB.
class Explored {
 public:
  struct Data;

  Explored();
  Explored(Explored&& other) noexcept;
  Explored& operator=(Explored&& other) noexcept;
  ~Explored();

  void operator()(const SearchEvent& event);

  /// The number of expansions so far. A square that is expanded twice counts twice.
  std::int64_t size() const;
  /// The record itself, which only draw() can read.
  const Data& data() const { return *data_; }

 private:
  std::unique_ptr<Data> data_;
};

struct PictureOptions {
  PictureFormat format = PictureFormat::svg;
  /// The terminal's width, for the text formats.
  int columns = 100;
  /// The search that found the route. Its squares are shaded from early to late, and the caption
  /// names the route's method and its counts.
  const Explored* explored = nullptr;
  /// The squares on these routes are shaded. They must have been counted with SearchOptions::path.
  const Routes* routes = nullptr;
};

/// Draws a route on a map, with the map's walls, costs, rules, levels, starts and goals. To show
/// magma, or the image that the map was read from, read it with ReadOptions::keep_appearance.
/// The time taken is in proportion to the part of the map that is shown.
std::string draw(const MapView& map, const Route& route, const PictureOptions& options = {});
std::string draw(const Grid& grid, const Moves& moves, const Route& route,
                 const PictureOptions& options = {});

constexpr std::int64_t max_drawn_moves = 10'000'000;

/// Draws a piece's route on a board, with y upwards. Throws past max_drawn_moves.
std::string draw(const Board& board, const Moves& moves, Query query, const Route& route,
                 const PictureOptions& options = {});

/// Draws a field as a heat map with a legend. Throws unless the field has the size of the map.
std::string draw(const MapView& map, const Field& field, const PictureOptions& options = {});
std::string draw(const Grid& grid, const Moves& moves, const Field& field,
                 const PictureOptions& options = {});

}  // namespace leaper
