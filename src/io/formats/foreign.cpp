#include "formats/foreign.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
  /// How the file begins; '?' stands for any byte but zero.
  std::string_view start;
  /// What it must also hold.
  std::string_view within;
  std::string_view name;
  std::string_view way_out;
};

constexpr std::string_view as_png = "convert it to PNG";
constexpr std::string_view as_utf8 = "save it as UTF-8";
constexpr std::string_view as_csv = "save the sheet as CSV";
constexpr std::string_view as_layer = "export its layer as CSV, and give the numbers of its walls";
constexpr std::string_view as_raster =
    "convert a picture to PNG, or a raster to an ESRI ASCII grid";

/// The first that fits is taken.
constexpr auto foreign_formats = std::to_array<ForeignFormat>({
    {"II*\0"sv, "", "a TIFF image", as_raster},
    {"MM\0*"sv, "", "a TIFF image", as_raster},
    {"II+\0"sv, "", "a BigTIFF image", as_raster},
    {"MM\0+"sv, "", "a BigTIFF image", as_raster},
    {"RIFF", "WEBPVP8", "a WebP image", as_png},
    {"\0\0\0?ftyp"sv, "", "an HEIC or AVIF image, or a video", as_png},
    {"8BPS\0"sv, "", "a Photoshop image", as_png},
    {"P7", "ENDHDR", "a PAM image", as_png},
    {"%PDF-", "", "a PDF document", "export the page as PNG"},
    {"<", "<svg", "an SVG drawing", "export it as PNG"},
    {"<", "tilewidth", "a Tiled map", as_layer},
    {"{", "\"tilewidth\"", "a Tiled map", as_layer},
    {"{", "\"layers\"", "a Tiled map", as_layer},
    {"<?xml", "", "an XML document", "save the map as CSV or plain text"},
    {"<!DOCTYPE", "", "a web page", "download the raw file that it shows"},
    {"{\\rtf", "", "rich text (RTF)", "save it as plain text"},
    {"PK\3\4", ".npy", "a NumPy .npz archive", "save the one array with numpy.save"},
    {"PK\3\4", "xl/", "an Excel spreadsheet", as_csv},
    {"PK\3\4", "opendocument.spreadsheet", "an OpenDocument spreadsheet", as_csv},
    {"PK\3\4", "", "a ZIP archive or a spreadsheet", "unpack it, or save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", "", "an old Excel spreadsheet or Office document", as_csv},
    {"\x1F\x8B", "", "compressed with gzip", "unpack it with gunzip"},
    {"leaper index ", "", "an index and not a map", "give its map, and this to --index"},
    {"\x89HDF", "", "an HDF5 file", "save the array as CSV or .npy"},
    {"MATLAB ?.? MAT-file", "", "a MATLAB file", "save the matrix as CSV"},
    {"version https://git-lfs", "", "a Git LFS pointer", "fetch the file with git lfs pull"},
    {"\xFF\xFE\0\0"sv, "", "UTF-32 text, not UTF-8", as_utf8},
    {"\0\0\xFE\xFF"sv, "", "UTF-32 text, not UTF-8", as_utf8},
    {"\xFF\xFE", "", "UTF-16 text, not UTF-8", as_utf8},
    {"\xFE\xFF", "", "UTF-16 text, not UTF-8", as_utf8},
    {"?\0?\0?\0"sv, "", "UTF-16 text, not UTF-8", as_utf8},
    {"\0?\0?\0?"sv, "", "UTF-16 text, not UTF-8", as_utf8},
});

bool fits_pattern(std::string_view bytes, std::string_view pattern) {
  return bytes.size() >= pattern.size() &&
         std::equal(pattern.begin(), pattern.end(), bytes.begin(), [](char wanted, char byte) {
           return wanted == '?' ? byte != '\0' : wanted == byte;
         });
}

}  // namespace

void refuse_foreign_format(std::string_view first_bytes, const Location& where) {
  for (const auto& [start, within, name, way_out] : foreign_formats) {
    if (fits_pattern(first_bytes, start) && first_bytes.find(within) != npos) {
      throw Error(fmt::format("leaper cannot read this file, which is {}; {}", name, way_out),
                  where);
    }
  }
}

}  // namespace leaper::formats
