#pragma once

// An index's bytes: a header, and then its tables. docs/index.md has the layout.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/grid.hpp"
#include "leaper/moves.hpp"
#include "leaper/source.hpp"
#include "search/zeroed_array.hpp"

namespace leaper::indexing {

using Bytes = std::span<const std::byte>;

std::uint64_t hash_of(Bytes bytes, std::uint64_t seed = 0);
/// The grid's fingerprint: a hash of its size, its walls and the costs of its open squares.
std::uint64_t hash_of(const Grid& grid);

Error damaged(const std::string& name = {});

class IndexFile {
 public:
  IndexFile(const Grid& grid, const Moves& moves, std::size_t distance_bytes,
            std::vector<Bytes> tables);
  /// Throws unless the file is whole, and was made for this grid and these moves.
  IndexFile(const Source& source, const Grid& grid, const Moves& moves);

  std::string_view bytes() const { return {static_cast<const char*>(memory_.data), size_}; }
  std::uint64_t grid_hash() const;
  /// Whether it was made for this grid in an earlier form, so that its tables do not fit the grid.
  bool is_for_earlier_form() const { return is_for_earlier_form_; }
  std::size_t distance_bytes() const;
  /// Each starts on a cache line.
  std::span<const Bytes> tables() const { return std::span(tables_).subspan(1); }

 private:
  std::span<char> allocate(std::size_t size);
  bool find_tables();

  ZeroedBlock memory_{};
  std::size_t size_ = 0;
  bool is_for_earlier_form_ = false;
  /// The first is the piece, as options.
  std::vector<Bytes> tables_;
};

// `tables` is a struct of spans, with a for_each_table() that visits them in the file's order.

std::vector<Bytes> bytes_of_tables(auto& tables) {
  std::vector<Bytes> bytes;
  tables.for_each_table([&](auto table) { bytes.push_back(std::as_bytes(table)); });
  return bytes;
}

/// Points each span at its table in the file. Returns false if the file has more or fewer.
bool read_tables(const IndexFile& file, auto& tables) {
  const std::span<const Bytes> stored = file.tables();
  std::size_t count = 0;
  tables.for_each_table([&]<class Item>(std::span<const Item>& table) {
    const Bytes bytes = count < stored.size() ? stored[count] : Bytes();
    table = {reinterpret_cast<const Item*>(bytes.data()), bytes.size() / sizeof(Item)};
    ++count;
  });
  return count == stored.size();
}

}  // namespace leaper::indexing
