#include "formats/codecs/tiff_file.hpp"

#include <fmt/format.h>
#include <tiffio.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdarg>
#include <cstdio>
#include <cstring>
#include <new>

#include "board/grid_internals.hpp"
#include "board/utf8.hpp"
#include "formats/tables/number_type.hpp"

namespace leaper::formats {

/// A libtiff handle on bytes in memory, and the first fault that it has reported.
struct TiffFile::Handle {
  explicit Handle(std::string_view file) : bytes(file) {
    // "c" keeps libtiff from cutting one long strip into many, which it would have to list.
    constexpr const char* mode = "rc";
#if TIFFLIB_VERSION >= 20221213
    const std::unique_ptr<TIFFOpenOptions, void (*)(TIFFOpenOptions*)> options(
        TIFFOpenOptionsAlloc(), TIFFOpenOptionsFree);
    if (!options) throw std::bad_alloc();
    TIFFOpenOptionsSetErrorHandlerExtR(options.get(), on_error, this);
    TIFFOpenOptionsSetWarningHandlerExtR(options.get(), on_warning, this);
    TIFFOpenOptionsSetMaxSingleMemAlloc(options.get(), static_cast<tmsize_t>(8 * most_cells()));
    tiff = TIFFClientOpenExt("", mode, this, read, write, seek, close, size, map, unmap,
                             options.get());
#else
    // Before version 4.5, the handlers belong to the whole process.
    TIFFSetErrorHandler(nullptr);
    TIFFSetWarningHandler(nullptr);
    tiff = TIFFClientOpen("", mode, this, read, write, seek, close, size, map, unmap);
#endif
    if (tiff == nullptr) throw damaged();
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { TIFFClose(tiff); }

  /// A few bytes must not claim a huge raster. Even one of a single value has fewer cells a byte.
  std::int64_t most_cells() const { return (std::int64_t{1} << 20) + 8192 * std::ssize(bytes); }

  Error damaged() const {
    const std::string reason = fault[0] == '\0' ? "" : fmt::format(" ({})", quote(fault.data()));
    return Error(fmt::format("this TIFF is damaged or cut short{}; save it again", reason));
  }

  template <class Number>
  Number field(std::uint32_t tag) const {
    Number value = 0;
    TIFFGetFieldDefaulted(tiff, tag, &value);  // NOLINT(*-vararg)
    return value;
  }

  /// How libtiff passes a tag depends on whether it, or another user of it in this process, has
  /// defined that tag.
  template <class Value>
  std::span<const Value> values(std::uint32_t tag, TIFFDataType type) const {
    const TIFFField* const known = TIFFFindField(tiff, tag, type);
    if (known == nullptr) return {};
    const Value* first = nullptr;
    const auto counted_by = [&](auto count) {
      const bool is_there = TIFFGetField(tiff, tag, &count, &first) == 1 && first != nullptr;
      return std::span(first, is_there ? std::size_t{count} : 0);
    };
    if (TIFFFieldPassCount(known) != 0) {
      return TIFFFieldReadCount(known) == TIFF_VARIABLE2 ? counted_by(std::uint32_t{0})
                                                         : counted_by(std::uint16_t{0});
    }
    if (type != TIFF_ASCII || TIFFGetField(tiff, tag, &first) != 1 || first == nullptr) return {};
    return {first, std::strlen(reinterpret_cast<const char*>(first))};
  }

  static Handle& of(thandle_t handle) { return *static_cast<Handle*>(handle); }
  static tmsize_t read(thandle_t handle, void* buffer, tmsize_t count) {
    Handle& self = of(handle);
    if (self.position >= self.bytes.size()) return 0;
    const std::size_t copied =
        self.bytes.copy(static_cast<char*>(buffer), static_cast<std::size_t>(count), self.position);
    self.position += copied;
    return static_cast<tmsize_t>(copied);
  }
  static tmsize_t write(thandle_t /*handle*/, void* /*buffer*/, tmsize_t /*count*/) { return -1; }
  static toff_t seek(thandle_t handle, toff_t offset, int from) {
    Handle& self = of(handle);
    const toff_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? self.position : size(handle);
    return self.position = base + offset;
  }
  static int close(thandle_t /*handle*/) { return 0; }
  static toff_t size(thandle_t handle) { return of(handle).bytes.size(); }
  static int map(thandle_t handle, void** base, toff_t* length) {
    *base = const_cast<char*>(of(handle).bytes.data());  // NOLINT(*const-cast): it is only read
    *length = size(handle);
    return 1;
  }
  static void unmap(thandle_t /*handle*/, void* /*base*/, toff_t /*length*/) {}

  [[gnu::format(printf, 4, 0)]] static int on_error(TIFF* /*tiff*/, void* handle,
                                                    const char* /*module*/, const char* format,
                                                    va_list arguments) {
    auto& text = of(handle).fault;
    if (text[0] == '\0') std::vsnprintf(text.data(), text.size(), format, arguments);
    return 1;
  }
  /// Most warnings are about tags that libtiff does not know, such as GeoTIFF's. But it also only
  /// warns of a tag that it could not read, and of a JPEG stream that is cut short.
  [[gnu::format(printf, 4, 0)]] static int on_warning(TIFF* tiff, void* handle, const char* module,
                                                      const char* format, va_list arguments) {
    const bool is_loss = std::strstr(format, "IO error") != nullptr ||
                         (module != nullptr && std::strcmp(module, "JPEGLib") == 0);
    return is_loss ? on_error(tiff, handle, module, format, arguments) : 1;
  }

  std::string_view bytes;
  toff_t position = 0;
  std::array<char, 200> fault{};
  TIFF* tiff = nullptr;
};

TiffFile::TiffFile(std::string_view bytes) : handle_(std::make_unique<Handle>(bytes)) {
  check_other_images();
  if (handle_->fault[0] != '\0') throw handle_->damaged();
  read_layout();
}

TiffFile::~TiffFile() = default;

// Overviews may follow the raster, as they only repeat it.
void TiffFile::check_other_images() {
  constexpr int most_overviews = 64;
  TIFF* const tiff = handle_->tiff;
  if (TIFFLastDirectory(tiff) != 0) return;
  for (int number = 0; TIFFLastDirectory(tiff) == 0; ++number) {
    if (number == most_overviews || TIFFReadDirectory(tiff) != 1) throw handle_->damaged();
    const auto kind = handle_->field<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    if ((kind & FILETYPE_MASK) != 0) {
      throw Error(
          "this TIFF marks missing cells with a mask; give them a no-data value with gdalwarp -ot "
          "Float32 -dstnodata -9999 in.tif out.tif");
    }
    if ((kind & FILETYPE_REDUCEDIMAGE) == 0) {
      throw Error(
          "this TIFF has several pages; take out the first with gdal_translate GTIFF_DIR:1:in.tif "
          "out.tif");
    }
  }
  if (TIFFSetDirectory(tiff, 0) != 1) throw handle_->damaged();
}

void TiffFile::read_layout() {
  const Handle& file = *handle_;
  if (const int bands = file.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL); bands != 1) {
    throw Error(
        fmt::format("this TIFF has {} bands; if it is a picture, save it as PNG, or else take out "
                    "one band with gdal_translate -b 1 in.tif out.tif",
                    bands));
  }
  const int format = file.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
  bits_ = file.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
  kind_ = format == SAMPLEFORMAT_IEEEFP ? 'f' : format == SAMPLEFORMAT_INT ? 'i' : 'u';
  const bool fills_bytes = bits_ >= (kind_ == 'f' ? 16 : 8) && bits_ <= 64 &&
                           std::has_single_bit(static_cast<unsigned>(bits_));
  const bool is_packed = kind_ == 'u' && bits_ > 0 && bits_ < 32 && bits_ != 24;
  if (format > SAMPLEFORMAT_VOID || !(fills_bytes || is_packed) ||
      file.field<std::uint16_t>(TIFFTAG_ORIENTATION) != ORIENTATION_TOPLEFT ||
      file.field<std::uint32_t>(TIFFTAG_IMAGEDEPTH) != 1 ||
      TIFFIsCODECConfigured(file.field<std::uint16_t>(TIFFTAG_COMPRESSION)) == 0) {
    throw Error(
        "this TIFF has a kind of number, an orientation or a compression that cannot be read; "
        "convert it with gdal_translate -ot Float64 in.tif out.tif");
  }

  size_ = {file.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
           file.field<std::uint32_t>(TIFFTAG_IMAGELENGTH)};
  check_grid_size(size_.width, size_.height);
  if (TIFFIsTiled(file.tiff) != 0) {
    block_ = {file.field<std::uint32_t>(TIFFTAG_TILEWIDTH),
              file.field<std::uint32_t>(TIFFTAG_TILELENGTH)};
  } else {
    const std::int64_t rows = file.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP);
    block_ = {size_.width, std::min(rows, size_.height)};
  }
  if (std::min(block_.width, block_.height) < 1) throw file.damaged();
  const auto covered = [](std::int64_t length, std::int64_t side) {
    return (length + side - 1) / side * side;
  };
  if (covered(size_.width, block_.width) >
      file.most_cells() / covered(size_.height, block_.height)) {
    throw Error(fmt::format(
        "this TIFF has too few bytes for {}x{} cells; if it is sparse and not cut short, write it "
        "in full with gdal_translate in.tif out.tif",
        size_.width, size_.height));
  }
}

std::vector<double> TiffFile::doubles(std::uint32_t tag) const {
  const auto values = handle_->values<double>(tag, TIFF_DOUBLE);
  return {values.begin(), values.end()};
}

std::vector<std::uint16_t> TiffFile::shorts(std::uint32_t tag) const {
  const auto values = handle_->values<std::uint16_t>(tag, TIFF_SHORT);
  return {values.begin(), values.end()};
}

std::string TiffFile::text(std::uint32_t tag) const {
  const auto values = handle_->values<char>(tag, TIFF_ASCII);
  return {values.begin(), std::find(values.begin(), values.end(), '\0')};
}

// libtiff has put whole bytes in this machine's order. Other numbers are packed from the top bit.
void TiffFile::decode(const char* bytes, std::span<double> row) const {
  if (bits_ % 8 == 0) {
    const auto size = static_cast<std::size_t>(bits_ / 8);
    return NumberType{kind_, size}.decode(bytes, size, row);
  }
  std::uint64_t held = 0;
  int held_bits = 0;
  for (double& value : row) {
    for (; held_bits < bits_; held_bits += 8)
      held = held << 8 | static_cast<std::uint8_t>(*bytes++);
    held_bits -= bits_;
    value = static_cast<double>(held >> held_bits & ((std::uint64_t{1} << bits_) - 1));
  }
}

void TiffFile::read_rows(double absent, const std::function<void(std::span<const double>)>& visit) {
  TIFF* const tiff = handle_->tiff;
  const auto read_block = TIFFIsTiled(tiff) != 0 ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
  const std::int64_t row_bytes = (block_.width * bits_ + 7) / 8;
  // One row of blocks, of which those that the file leaves out are empty.
  std::vector<std::vector<char>> blocks((size_.width + block_.width - 1) / block_.width);
  std::vector<double> row(size_.width);

  std::uint32_t number = 0;
  for (std::int64_t top = 0; top < size_.height; top += block_.height) {
    const std::int64_t rows = std::min(block_.height, size_.height - top);
    for (std::vector<char>& block : blocks) {
      int has_failed = 0;
      const bool is_left_out = TIFFGetStrileByteCountWithErr(tiff, number, &has_failed) == 0 &&
                               TIFFGetStrileOffset(tiff, number) == 0;
      block.resize(is_left_out ? 0 : row_bytes * block_.height);
      const bool is_read = is_left_out || read_block(tiff, number, block.data(),
                                                     std::ssize(block)) >= rows * row_bytes;
      if (has_failed != 0 || !is_read || handle_->fault[0] != '\0') throw handle_->damaged();
      ++number;
    }
    for (std::int64_t y = 0; y < rows; ++y) {
      std::span<double> rest = row;
      for (const std::vector<char>& block : blocks) {
        const std::span<double> part = rest.first(std::min<std::size_t>(block_.width, rest.size()));
        if (block.empty()) {
          std::fill(part.begin(), part.end(), absent);
        } else {
          decode(block.data() + y * row_bytes, part);
        }
        rest = rest.subspan(part.size());
      }
      visit(row);
    }
  }
}

}  // namespace leaper::formats
