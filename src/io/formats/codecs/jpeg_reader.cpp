// The only file that includes libjpeg.

#include <fmt/format.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <vector>
// It needs <cstdio> first.
#include <jpeglib.h>

#include "formats/images/decoders.hpp"

namespace leaper::formats {
namespace {

/// libjpeg only warns of damaged or missing data, and makes up the pixels. Here a warning is an
/// error too.
class JpegDecoder {
 public:
  explicit JpegDecoder(Location where) : where_(std::move(where)) {
    info.err = jpeg_std_error(&errors_);
    info.client_data = this;
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0) leave(common);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&info); }

  /// Runs calls of libjpeg, which reports an error by a long jump.
  void call(auto calls) {
    if (setjmp(exit_) == 0) return calls();  // NOLINT(*setjmp*)
    std::array<char, JMSG_LENGTH_MAX> reason{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&info), reason.data());
    throw Error(fmt::format("this JPEG is damaged or cut short ({}); save it again", reason.data()),
                where_);
  }

  jpeg_decompress_struct info{};

 private:
  [[noreturn]] static void leave(j_common_ptr common) {
    std::longjmp(static_cast<JpegDecoder*>(common->client_data)->exit_, 1);  // NOLINT(*setjmp*)
  }

  Location where_;
  jpeg_error_mgr errors_{};
  std::jmp_buf exit_{};
};

}  // namespace

void decode_jpeg(std::string_view file, const Location& where, PixelSink& sink) {
  JpegDecoder decoder(where);
  jpeg_decompress_struct& info = decoder.info;
  decoder.call([&] {
    jpeg_create_decompress(&info);
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(file.data()), file.size());
    jpeg_read_header(&info, TRUE);
    info.out_color_space = info.num_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_start_decompress(&info);
  });
  sink.begin(info.output_width, info.output_height, info.output_components);
  std::vector<std::uint8_t> row(std::size_t{info.output_width} * info.output_components);
  while (info.output_scanline < info.output_height) {
    JSAMPROW into = row.data();
    decoder.call([&] { jpeg_read_scanlines(&info, &into, 1); });
    sink.add_row(row);
  }
  decoder.call([&] { jpeg_finish_decompress(&info); });
}

}  // namespace leaper::formats
