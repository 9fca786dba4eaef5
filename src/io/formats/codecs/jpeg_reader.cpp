#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <new>
#include <utility>
#include <vector>
// These need <cstdio> first.
#include <jerror.h>
#include <jpeglib.h>

#include "formats/codecs/codec_support.hpp"
#include "formats/images/decoders.hpp"

namespace leaper::formats {
namespace {

/// libjpeg only warns of damaged or missing data, and makes up the pixels. Here a warning is an
/// error too.
class JpegDecoder {
 public:
  explicit JpegDecoder(Location where) : where_(std::move(where)) {
    info_.err = jpeg_std_error(&errors_);
    info_.client_data = this;
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0) leave(common);
    };
    progress_.progress_monitor = [](j_common_ptr common) {
      if (static_cast<JpegDecoder*>(common->client_data)->has_too_many_scans()) leave(common);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

  void decode(std::span<const std::uint8_t> file, PixelSink& sink) {
    call([&] {
      jpeg_create_decompress(&info_);
      info_.progress = &progress_;
      jpeg_mem_src(&info_, file.data(), file.size());
      jpeg_save_markers(&info_, JPEG_APP0 + 1, 0xFFFF);
      jpeg_read_header(&info_, TRUE);
    });
    check_header(std::ssize(file));
    sink.set_orientation(orientation());
    call([&] { jpeg_start_decompress(&info_); });
    check_scans();

    const bool is_cmyk = info_.out_color_space == JCS_CMYK;
    const int channels = is_cmyk ? 3 : info_.output_components;
    sink.begin(info_.output_width, info_.output_height, channels);
    std::vector<std::uint8_t> row(std::size_t{info_.output_width} * info_.output_components);
    while (info_.output_scanline < info_.output_height) {
      JSAMPROW into = row.data();
      call([&] { jpeg_read_scanlines(&info_, &into, 1); });
      if (is_cmyk) cmyk_to_rgb(row);
      sink.add_row({row.data(), std::size_t{info_.output_width} * channels});
    }
    call([&] { jpeg_finish_decompress(&info_); });
  }

 private:
  /// Each scan may visit every pixel, and encoders write about ten.
  bool has_too_many_scans() const { return info_.input_scan_number > 100; }

  /// libjpeg reports errors by longjmp, so `action` must hold nothing that needs destroying.
  template <class Action>
  void call(Action action) {
    if (setjmp(exit_) != 0) fail();  // NOLINT(*-avoid-setjmp-longjmp)
    action();
  }

  [[noreturn]] static void leave(j_common_ptr common) {
    // NOLINTNEXTLINE(*-avoid-setjmp-longjmp)
    std::longjmp(static_cast<JpegDecoder*>(common->client_data)->exit_, 1);
  }

  [[noreturn]] void fail() {
    if (has_too_many_scans()) throw unusual_image("JPEG", "more than 100 scans", where_);
    if (errors_.msg_code == JERR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (errors_.msg_code == JERR_BAD_PRECISION) {
      throw unusual_image("JPEG", "other than 8 bits a sample", where_);
    }
    std::array<char, JMSG_LENGTH_MAX> reason{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), reason.data());
    throw damaged_image("JPEG", reason.data(), where_);
  }

  /// This comes before libjpeg takes memory for the pixels.
  void check_header(std::int64_t file_size) const {
    check_held_size(info_.image_width, info_.image_height, where_);
    // An arithmetic decoder cannot tell where its data was cut.
    if (info_.arith_code != 0) throw unusual_image("JPEG", "arithmetic coding", where_);
    // Without Adobe's marker, nothing says whether 0 is no ink or full ink.
    if (info_.out_color_space == JCS_UNKNOWN ||
        (info_.out_color_space == JCS_CMYK && info_.saw_Adobe_marker == 0)) {
      throw unusual_image("JPEG", "an unknown colour space", where_);
    }
    // Huffman coding spends at least one bit on each block of 64 pixels.
    constexpr std::int64_t most_pixels_a_byte = 512;
    if (std::int64_t{info_.image_width} * info_.image_height > most_pixels_a_byte * file_size) {
      throw damaged_image("JPEG", "it is too short for its size", where_);
    }
  }

  /// libjpeg does not warn of a file that ends cleanly between two of its scans.
  void check_scans() const {
    for (int index = 0; index < info_.num_components; ++index) {
      const bool is_whole = info_.progressive_mode != 0
                                ? std::ranges::count(info_.coef_bits[index], 0) == DCTSIZE2
                                : info_.comp_info[index].quant_table != nullptr;
      if (!is_whole) throw damaged_image("JPEG", "a scan is missing", where_);
    }
  }

  int orientation() const {
    constexpr std::array<std::uint8_t, 6> name{'E', 'x', 'i', 'f', 0, 0};
    for (const auto* marker = info_.marker_list; marker != nullptr; marker = marker->next) {
      const std::span<const std::uint8_t> data(marker->data, marker->data_length);
      if (data.size() > name.size() && std::equal(name.begin(), name.end(), data.begin())) {
        return exif_orientation(data.subspan(name.size()));
      }
    }
    return 1;
  }

  /// Works in place. Adobe stores each ink inverted, so that 255 means none.
  static void cmyk_to_rgb(std::vector<std::uint8_t>& row) {
    for (std::size_t x = 0; x < row.size() / 4; ++x) {
      const int black = row[4 * x + 3];
      for (std::size_t ink = 0; ink < 3; ++ink) row[3 * x + ink] = row[4 * x + ink] * black / 255;
    }
  }

  Location where_;
  jpeg_decompress_struct info_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf exit_{};
};

}  // namespace

void decode_jpeg(Input& input, PixelSink& sink) {
  JpegDecoder(input.at(0)).decode(whole_image_file(input), sink);
}

}  // namespace leaper::formats
