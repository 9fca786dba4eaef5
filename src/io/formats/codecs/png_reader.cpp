#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstring>
#include <exception>
#include <new>
#include <span>
#include <vector>

#include "board/grid_internals.hpp"
#include "formats/codecs/codec_support.hpp"
#include "formats/images/decoders.hpp"

namespace leaper::formats {
namespace {

class PngDecoder {
 public:
  explicit PngDecoder(Input& input)
      : input_(input),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    if (!info_) {
      png_destroy_read_struct(&png_, nullptr, nullptr);
      throw std::bad_alloc();
    }
  }
  PngDecoder(const PngDecoder&) = delete;
  PngDecoder& operator=(const PngDecoder&) = delete;
  ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

  void decode(PixelSink& sink) {
    call([&] {
      png_set_read_fn(png_, this, on_read);
      png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // ours are checked below
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);  // text, profiles
      png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_ALWAYS, kept_chunks.data(), 2);
      // By default libpng only warns of some damage, such as a wrong checksum of the pixels.
      png_set_benign_errors(png_, 0);
      png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
      png_read_info(png_, info_);
    });
    read_kept_chunks(sink);
    width_ = png_get_image_width(png_, info_);
    height_ = png_get_image_height(png_, info_);
    check_grid_size(width_, height_, input_.at(0));
    call([&] {
      png_set_expand(png_);
      png_set_scale_16(png_);
      png_read_update_info(png_, info_);
    });
    channels_ = png_get_channels(png_, info_);
    row_.resize(png_get_rowbytes(png_, info_));

    sink.begin(width_, height_, static_cast<int>(channels_));
    if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
      for (png_uint_32 y = 0; y < height_; ++y) {
        read_row();
        sink.add_row(row_);
      }
    } else {
      decode_interlaced(sink);
    }
    call([&] { png_read_end(png_, nullptr); });
  }

 private:
  static constexpr std::array<png_byte, 10> kept_chunks{"eXIf\0acTL"};

  /// Both chunks count only before the pixels, as in browsers.
  void read_kept_chunks(PixelSink& sink) const {
    png_unknown_chunkp chunks = nullptr;
    const int count = png_get_unknown_chunks(png_, info_, &chunks);
    for (const png_unknown_chunk& chunk : std::span(chunks, static_cast<std::size_t>(count))) {
      if (chunk.name[0] == 'e') {
        sink.set_orientation(exif_orientation({chunk.data, chunk.size}));
      } else if (chunk.size >= 4 && png_get_uint_32(chunk.data) > 1) {
        throw animated_image("PNG", input_.at(0));
      }
    }
  }

  /// libpng reports errors by longjmp, so `action` must hold nothing that needs destroying.
  template <class Action>
  void call(Action action) {
    if (setjmp(png_jmpbuf(png_)) != 0) fail();  // NOLINT(*-avoid-setjmp-longjmp)
    action();
  }

  [[noreturn]] void fail() const {
    if (read_failure_) std::rethrow_exception(read_failure_);
    throw damaged_image("PNG", message_.data(), input_.at(0));
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  static void on_error(png_structp png, png_const_charp message) {
    auto& text = static_cast<PngDecoder*>(png_get_error_ptr(png))->message_;
    std::strncpy(text.data(), message, text.size() - 1);
    png_longjmp(png, 1);
  }

  static void on_read(png_structp png, png_bytep data, std::size_t size) {
    if (!static_cast<PngDecoder*>(png_get_io_ptr(png))->read(data, size)) {
      png_error(png, "it ends too soon");
    }
  }

  bool read(png_bytep data, std::size_t size) noexcept {
    try {
      const std::string_view ahead = input_.peek(size);
      if (ahead.size() < size) return false;
      std::copy_n(ahead.begin(), size, data);
      input_.skip(size);
      return true;
    } catch (...) {
      read_failure_ = std::current_exception();
      return false;
    }
  }

  void read_row() {
    call([&] { png_read_row(png_, row_.data(), nullptr); });
  }

  /// The seven passes are kept as they arrive, so that memory follows the data, not the header.
  void decode_interlaced(PixelSink& sink) {
    std::array<std::vector<std::uint8_t>, PNG_INTERLACE_ADAM7_PASSES> passes;
    for (unsigned pass = 0; pass < passes.size(); ++pass) {
      const std::size_t bytes = PNG_PASS_COLS(width_, pass) * channels_;
      for (png_uint_32 y = 0; bytes > 0 && y < PNG_PASS_ROWS(height_, pass); ++y) {
        read_row();
        passes[pass].insert(passes[pass].end(), row_.data(), row_.data() + bytes);
      }
    }
    std::array<std::size_t, PNG_INTERLACE_ADAM7_PASSES> used{};
    for (png_uint_32 y = 0; y < height_; ++y) {
      for (unsigned pass = 0; pass < passes.size(); ++pass) {
        if (!PNG_ROW_IN_INTERLACE_PASS(y, pass)) continue;
        for (png_uint_32 x = 0; x < PNG_PASS_COLS(width_, pass); ++x, used[pass] += channels_) {
          std::copy_n(&passes[pass][used[pass]], channels_,
                      &row_[PNG_COL_FROM_PASS_COL(x, pass) * channels_]);
        }
      }
      sink.add_row(row_);
    }
  }

  Input& input_;
  std::array<char, 128> message_{};
  std::exception_ptr read_failure_;
  png_structp png_;
  png_infop info_;
  png_uint_32 width_ = 0;
  png_uint_32 height_ = 0;
  std::size_t channels_ = 0;
  std::vector<std::uint8_t> row_;
};

}  // namespace

void decode_png(Input& input, PixelSink& sink) { PngDecoder(input).decode(sink); }

}  // namespace leaper::formats
