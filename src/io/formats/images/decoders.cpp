#include "formats/images/decoders.hpp"

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

bool is_png(std::string_view sample) { return sample.starts_with("\x89PNG"); }

bool is_jpeg(std::string_view sample) { return sample.starts_with("\xFF\xD8\xFF"); }

bool is_gif(std::string_view sample) {
  return sample.starts_with("GIF87a") || sample.starts_with("GIF89a");
}

bool is_bmp(std::string_view sample) {
  // A text may begin with BM too, but it holds no zero byte, as the length of a BMP's header does.
  constexpr std::size_t end_of_length = 17;
  return sample.starts_with("BM") && sample.size() > end_of_length && sample[end_of_length] == '\0';
}

bool is_netpbm(std::string_view sample) {
  if (sample.size() < 4 || sample[0] != 'P' || sample[1] < '1' || sample[1] > '6') return false;
  if (!is_space(sample[2]) && sample[2] != '#') return false;
  sample = trim(sample.substr(2));
  while (sample.starts_with('#')) {
    take_line(sample);
    sample = trim(sample);
  }
  return !sample.empty() && is_digit(sample.front());
}

}  // namespace

bool is_image(std::string_view sample) {
  return is_png(sample) || is_jpeg(sample) || is_gif(sample) || is_bmp(sample) || is_netpbm(sample);
}

void decode_image(Input& input, PixelSink& sink) {
  constexpr std::size_t sample_size = std::size_t{1} << 14;
  const std::string_view sample = input.peek(sample_size).substr(0, sample_size);
  if (is_netpbm(sample)) return decode_netpbm(input, sink);
  if (!is_image(sample)) {
    throw Error("this is no PNG, JPEG, GIF, BMP, PBM, PGM or PPM image; convert it to one of them",
                input.at(0));
  }
#ifdef __EMSCRIPTEN__
  throw Error("this build reads no PNG, JPEG, GIF or BMP; decode it first", input.at(0));
#else
  if (is_png(sample)) return decode_png(input, sink);
  if (is_jpeg(sample)) return decode_jpeg(input, sink);
  if (is_gif(sample)) return decode_gif(input, sink);
  decode_bmp(input, sink);
#endif
}

}  // namespace leaper::formats
