#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

struct GifFileType;

namespace leaper::pictures {

/// Writes an animation that repeats for ever. Each frame stores only the pixels that changed, with
/// a palette of its own.
class GifWriter {
 public:
  GifWriter(int width, int height);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter() = default;

  /// Takes packed() colours, row after row, and shows them for so many hundredths of a second.
  void add_frame(std::vector<std::uint32_t> pixels, int hundredths);
  /// Returns the bytes of the file. No frame may be added afterwards.
  std::string finish();

 private:
  void check(int status) const;

  int width_;
  std::vector<std::uint32_t> shown_;
  std::string bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

}  // namespace leaper::pictures
