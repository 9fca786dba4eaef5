#include "pictures/gif_writer.hpp"

#include <gif_lib.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>
#include <utility>

#include "leaper/error.hpp"
#include "pictures/colour.hpp"

namespace leaper::pictures {
namespace {

/// A frame has 256 colours, the last of which leaves a pixel as it was.
constexpr int unchanged_index = 255;

/// The standard library hashes a number to itself, which would spread only the blue of a colour.
struct ColourHash {
  std::size_t operator()(std::uint32_t colour) const {
    return static_cast<std::size_t>(colour * std::uint64_t{0x9e3779b97f4a7c15} >> 32);
  }
};

using ColourCounts = tsl::robin_map<std::uint32_t, int, ColourHash>;

int colour_distance(Rgb a, Rgb b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

/// Takes the commonest colours first, so that walls and floors keep theirs exactly. It passes over
/// a colour that is near one already taken, with a tolerance that grows until few enough are left.
std::vector<Rgb> choose_palette(const ColourCounts& counts) {
  std::vector<std::pair<int, std::uint32_t>> by_count;
  by_count.reserve(counts.size());
  for (const auto& [colour, count] : counts) by_count.emplace_back(-count, colour);
  std::sort(by_count.begin(), by_count.end());
  for (int tolerance = 0;; tolerance += 1 + tolerance / 2) {
    std::vector<Rgb> chosen;
    for (std::size_t i = 0; i < by_count.size() && chosen.size() <= unchanged_index; ++i) {
      const Rgb colour = rgb(by_count[i].second);
      const auto is_near = [&](Rgb other) { return colour_distance(colour, other) <= tolerance; };
      if (std::none_of(chosen.begin(), chosen.end(), is_near)) chosen.push_back(colour);
    }
    if (chosen.size() <= unchanged_index) return chosen;
  }
}

int nearest_index(const std::vector<Rgb>& colours, Rgb wanted) {
  const auto nearest = std::min_element(colours.begin(), colours.end(), [&](Rgb a, Rgb b) {
    return colour_distance(a, wanted) < colour_distance(b, wanted);
  });
  return static_cast<int>(nearest - colours.begin());
}

/// No exception may pass through giflib, so a lack of memory is reported as a failed write.
int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int count) noexcept {
  try {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
  } catch (const std::bad_alloc&) {
    return 0;
  }
}

}  // namespace

GifWriter::GifWriter(int width, int height)
    : width_(width),
      shown_(static_cast<std::size_t>(width) * height, UINT32_MAX),
      file_(EGifOpen(&bytes_, append_gif_bytes, nullptr),
            [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
  if (!file_) throw std::bad_alloc();
  EGifSetGifVersion(file_.get(), true);
  check(EGifPutScreenDesc(file_.get(), width, height, 8, 0, nullptr));

  // This application extension asks viewers to repeat the animation without end.
  constexpr std::array<GifByteType, 3> endless{1, 0, 0};
  check(EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(file_.get(), endless.size(), endless.data()));
  check(EGifPutExtensionTrailer(file_.get()));
}

void GifWriter::add_frame(std::vector<std::uint32_t> pixels, int hundredths) {
  ColourCounts counts;
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    if (pixels[i] != shown_[i]) ++counts[pixels[i]];
  }
  const std::vector<Rgb> colours = choose_palette(counts);
  ColourCounts indices(2 * counts.size());
  for (const auto& entry : counts) indices[entry.first] = nearest_index(colours, rgb(entry.first));

  std::array<GifColorType, 256> table{};
  std::transform(colours.begin(), colours.end(), table.begin(), [](Rgb colour) {
    return GifColorType{colour.red, colour.green, colour.blue};
  });
  const ColorMapObject colour_map{256, 8, false, table.data()};
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths, unchanged_index};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));

  const auto height = static_cast<int>(pixels.size() / width_);
  check(EGifPutImageDesc(file_.get(), 0, 0, width_, height, false, &colour_map));
  std::vector<GifPixelType> line(width_);
  for (std::size_t i = 0; i < pixels.size();) {
    for (GifPixelType& index : line) {
      index = pixels[i] == shown_[i] ? unchanged_index : indices.at(pixels[i]);
      ++i;
    }
    check(EGifPutLine(file_.get(), line.data(), width_));
  }
  shown_ = std::move(pixels);
}

std::string GifWriter::finish() {
  // Closing the file writes its last byte.
  bytes_.reserve(bytes_.size() + 1);
  file_.reset();
  return std::move(bytes_);
}

void GifWriter::check(int status) const {
  if (status == GIF_OK) return;
  const char* reason = GifErrorString(file_->Error);
  throw Error(std::string("cannot make the GIF: ") + (reason ? reason : "unknown error"));
}

}  // namespace leaper::pictures
