#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "formats/codecs/codec_support.hpp"
#include "formats/images/decoders.hpp"

namespace leaper::formats {
namespace {

/// Reads record by record. DGifSlurp() would take all the memory that a header asks for at once.
class GifDecoder {
 public:
  GifDecoder(std::span<const std::uint8_t> file, Location where)
      : rest_(file), where_(std::move(where)) {
    int error = 0;
    gif_.reset(DGifOpen(this, on_read, &error));
    if (!gif_) fail(error);
  }
  GifDecoder(const GifDecoder&) = delete;
  GifDecoder& operator=(const GifDecoder&) = delete;
  ~GifDecoder() = default;

  void decode(PixelSink& sink) {
    check_held_size(gif_->SWidth, gif_->SHeight, where_);
    if (!find_frame()) throw damaged_image("GIF", "it has no pixels", where_);
    read_frame(sink);
    if (find_frame()) throw animated_image("GIF", where_);
  }

 private:
  struct Close {
    void operator()(GifFileType* gif) const { DGifCloseFile(gif, nullptr); }
  };

  static int on_read(GifFileType* gif, GifByteType* into, int wanted) {
    auto& rest = static_cast<GifDecoder*>(gif->UserData)->rest_;
    const std::size_t count = std::min(static_cast<std::size_t>(wanted), rest.size());
    std::copy_n(rest.begin(), count, into);
    rest = rest.subspan(count);
    return static_cast<int>(count);
  }

  [[noreturn]] void fail(int error) const {
    // giflib also reports a palette that is cut short as a lack of memory.
    if (rest_.empty()) throw damaged_image("GIF", "it ends too soon", where_);
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM) throw std::bad_alloc();
    const char* reason = GifErrorString(error);
    throw damaged_image("GIF", reason != nullptr ? reason : "it cannot be decoded", where_);
  }

  void check(int status) const {
    if (status == GIF_ERROR) fail(gif_->Error);
  }

  /// Reads the extensions before the next frame. Returns false at the end of the file.
  bool find_frame() {
    for (GifRecordType type{};;) {
      check(DGifGetRecordType(gif_.get(), &type));
      if (type != EXTENSION_RECORD_TYPE) return type == IMAGE_DESC_RECORD_TYPE;
      int code = 0;
      GifByteType* block = nullptr;  // Its first byte is its length.
      check(DGifGetExtension(gif_.get(), &code, &block));
      if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
        GraphicsControlBlock control{};
        check(DGifExtensionToGCB(block[0], block + 1, &control));
        transparent_ = control.TransparentColor;
      }
      while (block != nullptr) check(DGifGetExtensionNext(gif_.get(), &block));
    }
  }

  void read_frame(PixelSink& sink) {
    check(DGifGetImageDesc(gif_.get()));
    const GifImageDesc& frame = gif_->Image;
    if (frame.Left != 0 || frame.Top != 0 || frame.Width != gif_->SWidth ||
        frame.Height != gif_->SHeight) {
      throw unusual_image("GIF", "a frame that is not of the picture's size", where_);
    }
    const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif_->SColorMap;
    if (palette == nullptr) throw unusual_image("GIF", "no palette", where_);

    std::vector<std::vector<GifPixelType>> rows(static_cast<std::size_t>(frame.Height));
    const auto read_rows = [&](std::size_t first, std::size_t step) {
      for (std::size_t y = first; y < rows.size(); y += step) {
        rows[y].resize(static_cast<std::size_t>(frame.Width));
        check(DGifGetLine(gif_.get(), rows[y].data(), frame.Width));
      }
    };
    if (frame.Interlace) {
      for (const auto& [first, step] : {std::pair{0, 8}, {4, 8}, {2, 4}, {1, 2}}) {
        read_rows(first, step);
      }
    } else {
      read_rows(0, 1);
    }

    sink.begin(frame.Width, frame.Height, 4);
    for (const auto& row : rows) sink.add_row(to_rgba(row, *palette));
  }

  std::vector<std::uint8_t> to_rgba(const std::vector<GifPixelType>& row,
                                    const ColorMapObject& palette) const {
    std::vector<std::uint8_t> pixels(4 * row.size());
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (row[x] == transparent_) continue;
      if (row[x] >= palette.ColorCount) {
        throw damaged_image("GIF", "a pixel is not in its palette", where_);
      }
      const GifColorType colour = palette.Colors[row[x]];
      pixels[4 * x] = colour.Red;
      pixels[4 * x + 1] = colour.Green;
      pixels[4 * x + 2] = colour.Blue;
      pixels[4 * x + 3] = 255;
    }
    return pixels;
  }

  std::span<const std::uint8_t> rest_;
  Location where_;
  std::unique_ptr<GifFileType, Close> gif_;
  int transparent_ = NO_TRANSPARENT_COLOR;
};

}  // namespace

void decode_gif(Input& input, PixelSink& sink) {
  GifDecoder(whole_image_file(input), input.at(0)).decode(sink);
}

}  // namespace leaper::formats
