#include "index/file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>

#include "board/grid_internals.hpp"
#include "board/huge_pages.hpp"
#include "index/earlier_forms.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // with them, g++ cannot compile it at -Og
#include <xxhash.h>

namespace leaper::indexing {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view signature = "leaper index ";
constexpr std::string_view first_line = "leaper index 1\n";
constexpr std::size_t cache_line = 64;

struct Header {
  std::array<char, 16> line{};
  std::uint64_t size = 0;
  std::uint64_t grid_hash = 0;
  std::uint64_t distance_bytes = 0;
  std::uint64_t tables = 0;
  /// Of all that follows the header.
  std::uint64_t checksum = 0;
  /// Of the fields above, so that the size can be trusted before the rest is read.
  std::uint64_t own_checksum = 0;

  std::uint64_t hash() const {
    return hash_of(std::as_bytes(std::span(this, 1)).first(offsetof(Header, own_checksum)));
  }
};
static_assert(sizeof(Header) == cache_line);

Header header_of(std::string_view bytes) {
  std::array<char, sizeof(Header)> first{};
  bytes.copy(first.data(), first.size());
  return std::bit_cast<Header>(first);
}

std::uint64_t checksum_of(std::string_view bytes) {
  return hash_of(std::as_bytes(std::span(bytes)).subspan(sizeof(Header)));
}

std::size_t padded(std::size_t size) { return (size + cache_line - 1) / cache_line * cache_line; }

/// A piece as the command line gives it. It is stored, so its wording is part of the format.
std::string as_options(const Moves& moves) {
  const std::string name = to_string(moves);
  std::string options = moves.is_step_list()
                            ? fmt::format(R"(--steps "{}")", name.substr(name.find(' ') + 1))
                            : "--moves " + name;
  if (moves.is_leaper() && moves.corner_cutting() != CornerCutting::none)
    options += fmt::format(" --corner-cutting {}", to_string(moves.corner_cutting()));
  if (moves.step_cost() != StepCost::enter)
    options += fmt::format(" --step-cost {}", to_string(moves.step_cost()));
  return options;
}

/// The same for a message. The stored text leaves out the corner rule `none`, which the command
/// line must give for a piece that cuts corners by default.
std::string with_corner_rule(std::string_view options) {
  std::string text(options);
  if (!text.starts_with("--moves ") || text.find("--corner-cutting") != std::string::npos)
    return text;
  const std::string_view name = options.substr(options.find(' ') + 1);
  const Moves piece = Moves::parse(name.substr(0, name.find(' ')));
  if (piece.is_leaper() && piece.corner_cutting() != CornerCutting::none)
    text += " --corner-cutting none";
  return text;
}

std::size_t read_fully(const Source& source, std::span<char> room) {
  std::size_t done = 0;
  for (std::size_t got = 1; got > 0 && done < room.size(); done += got)
    got = source.read(room.subspan(done));
  return done;
}

Error refusal(const Source& source, const std::string& cause) {
  return Error(cause + "; build the index again", {source.name});
}

Header read_header(const Source& source) {
  std::array<char, sizeof(Header)> room{};
  const std::string_view bytes(room.data(), read_fully(source, room));
  if (bytes.size() < sizeof(Header) && first_line.starts_with(bytes.substr(0, first_line.size())))
    throw refusal(source, fmt::format("this index is cut short, at {} bytes", bytes.size()));
  if (!bytes.starts_with(signature))
    throw Error("this is not an index; leaper index FILE --out INDEX makes one", {source.name});

  const std::string_view version = bytes.substr(0, bytes.find('\n')).substr(signature.size());
  const bool is_a_number = version.find_first_not_of("0123456789") == std::string_view::npos;
  if (is_a_number && version > "1") {
    throw Error(fmt::format("this index is of version {}, and this leaper reads version 1; "
                            "upgrade leaper, or build the index again",
                            version),
                {source.name});
  }
  const Header header = header_of(bytes);
  if (!bytes.starts_with(first_line) || header.own_checksum != header.hash() ||
      header.size < sizeof(Header))
    throw damaged(source.name);
  return header;
}

}  // namespace

std::uint64_t hash_of(Bytes bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::uint64_t hash_of(const Grid& grid) {
  const std::array size{grid.width(), grid.height()};
  std::uint64_t hash = hash_of(std::as_bytes(std::span(size)));
  if (grid.has_thin_walls())
    hash = hash_of(std::as_bytes(GridInternals::thin_wall_words(grid)), hash);
  std::vector<Weight> weights(grid.has_costs() ? grid.width() : 0);
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    hash = hash_of(std::as_bytes(grid.row(y)), hash);
    if (weights.empty()) continue;
    for (std::int64_t x = 0; x < grid.width(); ++x)
      weights[x] = grid.is_open({x, y}) ? GridInternals::weight(grid, {x, y}) : 0;
    hash = hash_of(std::as_bytes(std::span(weights)), hash);
  }
  return hash;
}

Error damaged(const std::string& name) {
  return Error("this index is damaged; build the index again", {name});
}

IndexFile::IndexFile(const Grid& grid, const Moves& moves, std::size_t distance_bytes,
                     std::vector<Bytes> tables) {
  const std::string piece = as_options(moves);
  tables.insert(tables.begin(), std::as_bytes(std::span(piece)));
  std::vector<std::uint64_t> sizes(tables.size());
  std::ranges::transform(tables, sizes.begin(), [](Bytes table) { return table.size(); });
  tables.insert(tables.begin(), std::as_bytes(std::span(sizes)));

  Header header{.size = sizeof(Header),
                .grid_hash = hash_of(grid),
                .distance_bytes = distance_bytes,
                .tables = sizes.size()};
  first_line.copy(header.line.data(), header.line.size());
  for (const Bytes table : tables) header.size += padded(table.size());
  const std::span<std::byte> room = std::as_writable_bytes(allocate(header.size));
  std::size_t done = sizeof(Header);
  for (const Bytes table : tables) {
    std::ranges::copy(table, room.subspan(done).begin());
    done += padded(table.size());
  }
  header.checksum = checksum_of(bytes());
  header.own_checksum = header.hash();
  std::memcpy(room.data(), &header, sizeof header);
  find_tables();
}

IndexFile::IndexFile(const Source& source, const Grid& grid, const Moves& moves) {
  const Header header = read_header(source);
  is_for_earlier_form_ = header.grid_hash != hash_of(grid);
  if (is_for_earlier_form_ && !is_of_earlier_form(header.grid_hash, header.size, grid)) {
    throw refusal(source,
                  "this index was made for another map, or for this one before it was changed or "
                  "as other options read it, or for another --footprint")
        .naming({"footprint"});
  }
  const std::span<char> room = allocate(header.size);
  std::memcpy(room.data(), &header, sizeof header);
  if (const std::size_t got = sizeof header + read_fully(source, room.subspan(sizeof header));
      got < size_)
    throw refusal(source, fmt::format("this index is cut short, at {} of {} bytes", got, size_));
  if (std::array<char, 1> more{}; source.read(more) > 0)
    throw refusal(source, "something follows the end of this index");
  if (header.checksum != checksum_of(bytes()) || !find_tables()) throw damaged(source.name);

  const std::string_view piece(reinterpret_cast<const char*>(tables_[0].data()), tables_[0].size());
  if (piece == as_options(moves)) return;
  if (!std::ranges::all_of(piece, [](char c) { return c >= ' ' && c <= '~'; }))
    throw damaged(source.name);
  throw Error(fmt::format("this index was made for {}, and not for {}; give the same moves, or "
                          "build the index again",
                          with_corner_rule(piece), with_corner_rule(as_options(moves))),
              {source.name})
      .naming({"moves", "steps", "corner-cutting", "step-cost"});
}

std::uint64_t IndexFile::grid_hash() const { return header_of(bytes()).grid_hash; }
std::size_t IndexFile::distance_bytes() const { return header_of(bytes()).distance_bytes; }

std::span<char> IndexFile::allocate(std::size_t size) {
  // Queries read it in no order. It is not touched here, as a file may hold less than it claims.
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const std::size_t page = size >= huge_page / 2 ? huge_page : cache_line;
  const std::size_t pages = size / page + 1;
  memory_ = allocate_zeroed(pages, page, page, Usage::sparse);
  if (page == huge_page) ask_for_huge_pages(memory_.data, pages * page);
  size_ = size;
  return {static_cast<char*>(memory_.data), size};
}

bool IndexFile::find_tables() {
  const std::uint64_t count = header_of(bytes()).tables;
  Bytes rest = std::as_bytes(std::span(bytes())).subspan(sizeof(Header));
  if (size_ % cache_line != 0 || count == 0 || count > rest.size() / sizeof count) return false;
  const std::span sizes(reinterpret_cast<const std::uint64_t*>(rest.data()), count);
  rest = rest.subspan(padded(sizes.size_bytes()));
  for (const std::uint64_t size : sizes) {
    if (size > rest.size()) return false;
    tables_.push_back(rest.first(size));
    rest = rest.subspan(padded(size));
  }
  return rest.empty();
}

}  // namespace leaper::indexing
