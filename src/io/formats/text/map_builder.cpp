#include "formats/text/map_builder.hpp"

#include <bit>
#include <utility>

#include "board/grid_internals.hpp"
#include "formats/strings.hpp"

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

}  // namespace

MapBuilder::MapBuilder(std::int64_t width, std::int64_t promised_height, const Legend& legend,
                       bool keep_magma)
    : width_(width),
      promised_height_(promised_height),
      max_height_(std::min(Grid::max_side, Grid::max_squares / width)),
      words_(static_cast<std::size_t>((width + 63) / 64)),
      legend_(legend),
      keep_magma_(keep_magma),
      magma_(width),
      rare_(words_) {
  for (char32_t byte = 0; legend.has_marks() && byte < 0x80; ++byte) {
    const auto [cell, weight, mark] = legend[byte];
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

void MapBuilder::mark(Meaning cell, std::int64_t x) {
  if (cell == Meaning::start) starts_.push_back({x, height_});
  if (cell == Meaning::goal) goals_.push_back({x, height_});
  if (cell == Meaning::magma && keep_magma_) magma_.insert({x, height_});
}

void MapBuilder::add(const Row& row, std::size_t first) {
  const Meaning* cells = row.cells.data() + first;
  std::uint64_t* bits = add_words();
  for (std::int64_t x = 0; x < width_; ++x) {
    bits[x >> 6] |= static_cast<std::uint64_t>(is_open(cells[x])) << (x & 63);
  }
  constexpr unsigned marks = 1U << static_cast<int>(Meaning::start) |
                             1U << static_cast<int>(Meaning::goal) |
                             1U << static_cast<int>(Meaning::magma);
  for (std::int64_t x = 0; x < width_; ++x) {
    if (marks >> static_cast<int>(cells[x]) & 1) mark(cells[x], x);
  }
  if (Weight* weights = add_weights()) std::copy_n(row.weights.data() + first, width_, weights);
  if (std::uint8_t* row_marks = add_marks())
    std::copy_n(row.rule_marks.data() + first, width_, row_marks);
  ++height_;
}

bool MapBuilder::add_clean_line(Input& input) {
  const auto width = static_cast<std::size_t>(width_);
  const std::string_view text = input.peek(width + 2);
  const std::size_t ending = text.size() > width ? ending_length(text.substr(width)) : 0;
  if (ending == 0 || !add_bytes(&text.front())) return false;
  input.skip(width + ending, 1);
  return true;
}

bool MapBuilder::add_separated_line(Input& input) {
  const auto width = static_cast<std::size_t>(width_);
  const std::string_view text = input.peek(2 * width + 2);
  if (text.size() < 2 * width || text[1] == '"') return false;
  const char separator = text[1];
  const Meaning kind = legend_[separator & 0x80 ? '\0' : separator].cell;
  const std::size_t length = 2 * width - (text[2 * width - 1] == separator ? 0 : 1);
  const std::size_t ending = ending_length(text.substr(length));
  if (ending == 0 || (kind != Meaning::padding && kind != Meaning::separator)) return false;

  packed_.resize(width + Input::slack);
  char* squares = packed_.data();
  char other_separators = 0;
  for (std::size_t x = 0; x + 1 < width; ++x) {
    squares[x] = text[2 * x];
    other_separators = static_cast<char>(other_separators | (text[2 * x + 1] ^ separator));
  }
  squares[width - 1] = text[2 * width - 2];
  if (other_separators != 0 || !add_bytes(squares)) return false;
  input.skip(length + ending, 1);
  return true;
}

bool MapBuilder::add_bytes(const char* squares) {
  if (!legend_.common() || is_full()) return false;
  std::uint64_t* bits = add_words();
  const bool any_rare = compare_bytes(squares, static_cast<std::size_t>(width_), *legend_.common(),
                                      bits, rare_.data());
  std::uint8_t* marks = add_marks();
  if (marks && any_rare) take_plain_marks(squares, bits, marks);
  const std::span<const std::uint64_t> rare(rare_.data(), any_rare ? words_ : 0);

  const auto symbol_at = [&](std::size_t x) {
    const auto byte = static_cast<unsigned char>(squares[x]);
    return byte < 0x80 ? legend_[byte] : Symbol{};
  };
  if (!all_of_bits(rare, [&](std::size_t x) { return is_square(symbol_at(x).cell); })) {
    bits_.resize(bits_.size() - words_);
    if (marks) marks_.resize(marks_.size() - static_cast<std::size_t>(width_));
    return false;
  }
  Weight* weights = add_weights();
  all_of_bits(rare, [&](std::size_t x) {
    const auto [cell, weight, rule_mark] = symbol_at(x);
    bits[x >> 6] |= static_cast<std::uint64_t>(is_open(cell)) << (x & 63);
    if (weights) weights[x] = weight;
    if (marks) marks[x] = rule_mark;
    mark(cell, static_cast<std::int64_t>(x));
    return true;
  });
  ++height_;
  return true;
}

/// A map may have a million portals, so these rare squares are taken without a branch.
void MapBuilder::take_plain_marks(const char* squares, std::uint64_t* bits, std::uint8_t* marks) {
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
  if (!weights_.empty()) GridInternals::adopt_weights(map.grid, std::move(weights_));
  map.magma = std::move(magma_);
  map.marks = std::move(marks_);
  return map;
}

}  // namespace leaper::formats
