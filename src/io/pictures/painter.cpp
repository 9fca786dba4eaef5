// Paints a page with Cairo. This is the only file that includes Cairo.

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo.h>

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <new>
#include <numbers>
#include <utility>

#include "leaper/error.hpp"
#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using CairoContext = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

Surface owned(cairo_surface_t* surface) { return {surface, cairo_surface_destroy}; }

void check_cairo(cairo_status_t status) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  // The only output is a string, so a write can fail only for lack of memory.
  if (status == CAIRO_STATUS_NO_MEMORY || status == CAIRO_STATUS_WRITE_ERROR)
    throw std::bad_alloc();
  throw Error(std::string("cannot draw the picture: ") + cairo_status_to_string(status));
}

cairo_status_t append_bytes(void* text, const unsigned char* bytes, unsigned count) noexcept {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), count);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_WRITE_ERROR;
  }
}

class Painter {
 public:
  explicit Painter(const Surface& surface)
      : context_(cairo_create(surface.get()), cairo_destroy),
        cr_(context_.get()),
        is_vector_(cairo_surface_get_type(surface.get()) != CAIRO_SURFACE_TYPE_IMAGE) {
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    // Without hinting, text has the same shape and width in every format.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr_, options);
    cairo_font_options_destroy(options);
  }

  void paint(const Page& page, double scale = 1) {
    cairo_scale(cr_, scale, scale);
    use(palette::paper);
    cairo_paint(cr_);
    for (const auto& shape : page.shapes) {
      std::visit([this](const auto& part) { paint(part); }, shape);
    }
    check_cairo(cairo_status(cr_));
  }

  /// Selects the label's font, and measures its text. On a system without DejaVu Sans, Cairo takes
  /// the nearest font. On a system without any font, it takes one of its own.
  cairo_text_extents_t measure(const Label& label) {
    cairo_select_font_face(cr_, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                           label.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr_, label.size);
    cairo_text_extents_t extents{};
    cairo_text_extents(cr_, label.text.c_str(), &extents);
    return extents;
  }

 private:
  /// More tiles than this make a far smaller file as an image than as rectangles.
  static constexpr std::size_t max_vector_tiles = 20'000;

  void use(Rgb colour) {
    cairo_set_source_rgb(cr_, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
  }

  void trace(const Polyline& line) {
    cairo_new_sub_path(cr_);
    for (const auto [x, y] : line) cairo_line_to(cr_, x, y);
  }

  /// Some viewers blur an enlarged image, and others show seams between rectangles. So where the
  /// file is not made of pixels, rectangles lie over the image and each hides the other's fault.
  void paint(const Tiles& tiles) {
    cairo_save(cr_);
    cairo_translate(cr_, tiles.left, tiles.top);
    cairo_scale(cr_, tiles.tile_width, tiles.tile_height);
    const bool as_rectangles = is_vector_ && tiles.colours.size() <= max_vector_tiles;
    if (!as_rectangles || tiles.colours.size() > 1) paint_image(tiles);
    if (as_rectangles) paint_rectangles(tiles);
    cairo_restore(cr_);
  }

  void paint_image(const Tiles& tiles) {
    // Cairo only reads the pixels of a source.
    auto* pixels = const_cast<std::uint32_t*>(tiles.colours.data());  // NOLINT(*const-cast)
    const Surface image = owned(cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(pixels), CAIRO_FORMAT_RGB24, tiles.columns, tiles.rows,
        4 * tiles.columns));
    cairo_set_source_surface(cr_, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr_), CAIRO_FILTER_NEAREST);
    cairo_paint(cr_);
  }

  /// Each colour is one shape, which is made of that colour's runs along the rows.
  void paint_rectangles(const Tiles& tiles) {
    std::map<std::uint32_t, std::vector<cairo_rectangle_int_t>> runs;
    for (int y = 0; y < tiles.rows; ++y) {
      const std::uint32_t* row = &tiles.colours[static_cast<std::size_t>(y) * tiles.columns];
      for (int x = 0, end = 0; x < tiles.columns; x = end) {
        while (end < tiles.columns && row[end] == row[x]) ++end;
        runs[row[x]].push_back({x, y, end - x, 1});
      }
    }
    for (const auto& [colour, rectangles] : runs) {
      for (const auto& run : rectangles) cairo_rectangle(cr_, run.x, run.y, run.width, run.height);
      use(rgb(colour));
      cairo_fill(cr_);
    }
  }

  void paint(const Lines& lines) {
    for (const Polyline& line : lines.lines) trace(line);
    const std::array dashes{0.01, 2.4 * lines.width};
    cairo_set_dash(cr_, dashes.data(), lines.dotted ? 2 : 0, 0);
    cairo_set_line_width(cr_, lines.width);
    use(lines.colour);
    cairo_stroke(cr_);
  }

  void paint(const Discs& discs) {
    for (const auto [x, y] : discs.centres) {
      cairo_new_sub_path(cr_);
      cairo_arc(cr_, x, y, discs.diameter / 2, 0, 2 * std::numbers::pi);
    }
    use(discs.colour);
    cairo_fill(cr_);
  }

  void paint(const Polygons& polygons) {
    for (const Polyline& outline : polygons.outlines) {
      trace(outline);
      cairo_close_path(cr_);
    }
    use(polygons.colour);
    cairo_fill(cr_);
  }

  void paint(const Label& label) {
    const cairo_text_extents_t extents = measure(label);
    const bool is_symbol = label.align == Label::Align::symbol;
    const double left = is_symbol ? extents.x_bearing + extents.width / 2
                                  : static_cast<int>(label.align) * extents.x_advance / 2;
    const double down = is_symbol ? -extents.y_bearing - extents.height / 2 : 0.36 * label.size;
    cairo_move_to(cr_, label.position.x - left, std::round(label.position.y + down));
    use(label.colour);
    if (is_vector_) {
      cairo_show_text(cr_, label.text.c_str());
      cairo_new_path(cr_);
    } else {
      // Cairo would round each letter's position to a whole pixel, and space them unevenly.
      cairo_text_path(cr_, label.text.c_str());
      cairo_fill(cr_);
    }
  }

  CairoContext context_;
  cairo_t* cr_;
  bool is_vector_;
};

void finish(const Surface& surface) {
  cairo_surface_finish(surface.get());
  check_cairo(cairo_surface_status(surface.get()));
}

}  // namespace

double text_width(const std::string& text, double size) {
  const Surface surface = owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1));
  return Painter(surface).measure({{}, text, size}).x_advance;
}

std::string to_svg(const Page& page) {
  std::string svg;
  const Surface surface =
      owned(cairo_svg_surface_create_for_stream(append_bytes, &svg, page.width, page.height));
  cairo_svg_surface_set_document_unit(surface.get(), CAIRO_SVG_UNIT_PX);
  Painter(surface).paint(page);
  finish(surface);
  return finish_svg(std::move(svg), page.title);
}

std::string to_pdf(const Page& page) {
  constexpr double points_per_pixel = 72.0 / 96;
  std::string pdf;
  const Surface surface = owned(cairo_pdf_surface_create_for_stream(
      append_bytes, &pdf, page.width * points_per_pixel, page.height * points_per_pixel));
  // Version 1.5 is the latest that pdfLaTeX includes without a warning.
  cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_5);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, page.title.c_str());
  Painter(surface).paint(page, points_per_pixel);
  finish(surface);
  return pdf;
}

std::string to_png(const Page& page) {
  std::string png;
  const Surface surface =
      owned(cairo_image_surface_create(CAIRO_FORMAT_RGB24, page.width, page.height));
  Painter(surface).paint(page);
  check_cairo(cairo_surface_write_to_png_stream(surface.get(), append_bytes, &png));
  return png;
}

std::vector<std::uint32_t> to_pixels(const Page& page) {
  std::vector<std::uint32_t> pixels(static_cast<std::size_t>(page.width) * page.height);
  const Surface surface = owned(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24, page.width, page.height,
      4 * page.width));
  Painter(surface).paint(page);
  finish(surface);
  for (std::uint32_t& pixel : pixels) pixel &= 0xffffff;  // Cairo leaves the top byte undefined.
  return pixels;
}

}  // namespace leaper::pictures
