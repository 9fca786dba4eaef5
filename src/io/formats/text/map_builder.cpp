#include "formats/text/map_builder.hpp"

#include <bit>
#include <span>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/input.hpp"

namespace leaper::formats {
namespace {

/// Calls `visit` with the index of each set bit, for as long as it returns true.
template <class Visit>
bool all_of_bits(std::span<const std::uint64_t> words, Visit visit) {
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      if (!visit(word * 64 + std::countr_zero(bits))) return false;
    }
  }
  return true;
}

/// The two likeliest characters that have this meaning and nothing more; zeros if there is none.
std::array<std::uint8_t, 2> likeliest(Meaning cell, const Legend& legend) {
  constexpr std::string_view candidates = ".#@T01 %*XG+-|WO23456789";
  std::array<std::uint8_t, 2> found{};
  for (const char c : candidates) {
    const Symbol symbol = legend[c];
    if (symbol.cell != cell || symbol.weight != unit_weight || symbol.mark != 0) continue;
    found[1] = static_cast<std::uint8_t>(c);
    if (found[0] != 0) break;
    found[0] = found[1];
  }
  return found;
}

}  // namespace

MapBuilder::MapBuilder(std::int64_t width, std::int64_t promised_height, const Legend& legend)
    : width_(width),
      promised_height_(promised_height),
      max_height_(std::min(Grid::max_side, Grid::max_squares / width)),
      words_(static_cast<std::size_t>((width + 63) / 64)),
      legend_(legend),
      rare_(words_) {
  const CommonSymbols common{likeliest(Meaning::open, legend), likeliest(Meaning::wall, legend)};
  if (common.open[0] != 0 && common.wall[0] != 0) common_ = common;
  for (char32_t byte = 0; legend.has_marks() && byte < 0x80; ++byte) {
    const auto [cell, mark, weight] = legend[byte];
    if (cell == Meaning::open && weight == unit_weight) plain_marks_[byte] = mark;
  }
}

std::uint64_t* MapBuilder::add_words() {
  return grow(bits_, words_, static_cast<std::int64_t>(words_) * promised_height_);
}

Weight* MapBuilder::add_weights() {
  if (!legend_.has_costs()) return nullptr;
  return grow(weights_, static_cast<std::size_t>(width_), width_ * promised_height_, unit_weight);
}

std::uint8_t* MapBuilder::add_marks() {
  if (!legend_.has_marks()) return nullptr;
  return grow(marks_, static_cast<std::size_t>(width_), width_ * promised_height_);
}

void MapBuilder::record(Meaning cell, std::int64_t x) {
  if (cell == Meaning::start) starts_.push_back({x, height_});
  if (cell == Meaning::goal) goals_.push_back({x, height_});
  if (cell == Meaning::space && !first_space_) first_space_ = {x, height_};
  if (cell == Meaning::magma) {
    magma_.resize(bits_.size());
    magma_[bits_.size() - words_ + static_cast<std::size_t>(x / 64)] |= std::uint64_t{1} << x % 64;
  }
}

bool MapBuilder::add_separated(std::string_view text, char separator) {
  const auto width = static_cast<std::size_t>(width_);
  if (text.ends_with(separator)) text.remove_suffix(1);
  if (!common_ || text.size() != 2 * width - 1) return false;
  packed_.resize(width + Input::slack);
  char* squares = packed_.data();
  char others = 0;
  for (std::size_t x = 0; x + 1 < width; ++x) {
    squares[x] = text[2 * x];
    others = static_cast<char>(others | (text[2 * x + 1] ^ separator));
  }
  squares[width - 1] = text.back();
  // A space between separators is an empty cell, which the general path must see.
  const std::string_view row(squares, width);
  return others == 0 && row.find(' ') == npos && add_packed(row);
}

bool MapBuilder::add_packed(std::string_view text) {
  if (!common_ || is_full() || std::ssize(text) != width_) return false;
  std::uint64_t* bits = add_words();
  if (!compare_bytes(text.data(), text.size(), *common_, bits, rare_.data())) {
    add_weights();
    add_marks();
  } else if (!take_rare_squares(text, bits)) {
    bits_.resize(bits_.size() - words_);
    return false;
  }
  ++height_;
  return true;
}

bool MapBuilder::add_plain_costs(std::span<const double> row) {
  if (!std::ranges::all_of(row, [&](double value) { return legend_.is_plain_cost(value); }))
    return false;
  std::fill_n(add_words(), words_, ~std::uint64_t{0});
  Weight* weights = add_weights();
  for (const double cost : row) *weights++ = round_to_weight(cost);
  add_marks();
  ++height_;
  return true;
}

/// Takes the bytes that are none of the common symbols. Fails if one of them is no square.
bool MapBuilder::take_rare_squares(std::string_view squares, std::uint64_t* bits) {
  std::uint8_t* marks = add_marks();
  if (marks) take_plain_marks(squares, bits, marks);
  const auto symbol_at = [&](std::size_t x) {
    const auto byte = static_cast<unsigned char>(squares[x]);
    return byte < 0x80 ? legend_[byte] : Symbol{};
  };
  if (!all_of_bits(rare_, [&](std::size_t x) { return is_square(symbol_at(x).cell); })) {
    if (marks) marks_.resize(marks_.size() - static_cast<std::size_t>(width_));
    return false;
  }
  Weight* weights = add_weights();
  return all_of_bits(rare_, [&](std::size_t x) {
    const auto [cell, mark, weight] = symbol_at(x);
    bits[x >> 6] |= static_cast<std::uint64_t>(is_open(cell)) << (x & 63);
    if (weights) weights[x] = weight;
    if (marks) marks[x] = mark;
    record(cell, static_cast<std::int64_t>(x));
    return true;
  });
}

/// A map may have a million portals, so these rare squares are taken without a branch.
void MapBuilder::take_plain_marks(std::string_view squares, std::uint64_t* bits,
                                  std::uint8_t* marks) {
  for (std::size_t word = 0; word < words_; ++word) {
    std::uint64_t taken = 0;
    for (std::uint64_t rare = rare_[word]; rare != 0; rare &= rare - 1) {
      const std::size_t x = word * 64 + std::countr_zero(rare);
      const std::uint8_t mark = marks[x] = plain_marks_[static_cast<unsigned char>(squares[x])];
      taken |= (mark != 0 ? rare & -rare : 0);
    }
    bits[word] |= taken;
    rare_[word] ^= taken;
  }
}

Map MapBuilder::finish() && {
  Map map{Grid::from_bits(width_, height_, std::move(bits_)), std::move(starts_),
          std::move(goals_)};
  if (legend_.reads_heights()) {
    // As in Grid::set_heights(), a wall's height is 0.
    for (Square at; at.y < height_; ++at.y) {
      for (at.x = 0; at.x < width_; ++at.x)
        weights_[at.y * width_ + at.x] *= map.grid.is_open(at) ? 1 : 0;
    }
    GridInternals::store_heights(map.grid, std::move(weights_));
  } else if (!weights_.empty()) {
    GridInternals::adopt_weights(map.grid, std::move(weights_));
  }
  map.format = legend_.is_table() ? Format::table : Format::text;
  map.magma = SquareSet(width_, std::move(magma_));
  map.marks = std::move(marks_);
  legend_.note_unused_numbers(map);
  return map;
}

}  // namespace leaper::formats
