#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/values.hpp"

namespace leaper::formats {

/// The one band of numbers in a TIFF or a BigTIFF, by libtiff, which is kept from printing.
/// Its errors have no place.
class TiffFile {
 public:
  /// The bytes must outlive it. Throws for anything but one band of a size that a grid may have.
  explicit TiffFile(std::string_view bytes);
  TiffFile(const TiffFile&) = delete;
  TiffFile& operator=(const TiffFile&) = delete;
  ~TiffFile();

  Size size() const { return size_; }

  /// The values of a tag. Each is empty if the file has no such tag of that type.
  std::vector<double> doubles(std::uint32_t tag) const;
  std::vector<std::uint16_t> shorts(std::uint32_t tag) const;
  std::string text(std::uint32_t tag) const;

  /// Passes each row, from the top. A strip or a tile that a sparse file leaves out holds `absent`.
  void read_rows(double absent, const std::function<void(std::span<const double>)>& visit);

 private:
  struct Handle;

  void check_other_images();
  void read_layout();
  void decode(const char* bytes, std::span<double> row) const;

  std::unique_ptr<Handle> handle_;
  Size size_;
  /// Of a strip or a tile.
  Size block_;
  char kind_ = 'u';
  int bits_ = 8;
};

}  // namespace leaper::formats
