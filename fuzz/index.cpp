// The loader of an index. The bytes choose a real index and damage it. It must then be refused, or
// if the checksums are forged to match, at least never crash.

#include "leaper/index.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <string>

#include "check.hpp"
#include "index/file.hpp"
#include "support/terrain.hpp"

namespace leaper::fuzz {
namespace {

struct Specimen {
  Specimen(Grid map, Moves piece)
      : grid(std::move(map)),
        moves(std::move(piece)),
        bytes(Index(grid, moves, {.threads = 1}).bytes()) {}

  Grid grid;
  Moves moves;
  std::string bytes;
};

/// Over corners and over squares, with each width of distance, and at any angle.
std::deque<Specimen> make_specimens() {
  const Grid rubble = test::patterned(test::Pattern::rubble, 7, 6, 5);
  const Grid dear = Grid::from_costs(3, 2, std::array{1e9, 1e-9, 2.0, 0.0, 1e9, 3.0}, Zero::wall);
  std::deque<Specimen> all;
  all.emplace_back(rubble, Moves::octile());
  all.emplace_back(rubble, Moves::orthogonal());
  all.emplace_back(test::patterned(test::Pattern::rubble, 4, 4, 5), Moves::parse_steps("1,0 -1,1"));
  all.emplace_back(dear, Moves::king());
  all.emplace_back(dear, Moves::octile());
  all.emplace_back(rubble, Moves::any());
  return all;
}

void forge_checksums(std::string& file) {
  constexpr std::size_t header = 64;
  if (file.size() < header) return;
  const auto put = [&](std::size_t place, std::uint64_t value) {
    std::memcpy(&file[place], &value, sizeof value);
  };
  const auto bytes = std::as_bytes(std::span(file));
  put(16, file.size());
  put(48, indexing::hash_of(bytes.subspan(header)));
  put(56, indexing::hash_of(bytes.first(56)));
}

std::string ask_everything(const Specimen& specimen, const std::string& file) {
  const Index index = Index::open(Source::memory(file), specimen.grid, specimen.moves);
  std::array<Square, 12> squares;
  for (std::int64_t i = 0; i < std::ssize(squares); ++i)
    squares[i] = {i * 5 % specimen.grid.width(), i * 7 / 3 % specimen.grid.height()};
  index.matrix(squares, squares, 1);
  for (const Square start : squares) {
    for (const Square goal : squares) index.solve(start, goal);
  }
  return "opened";
}

void damage_and_open(const Case& input) {
  static const std::deque<Specimen> specimens = make_specimens();
  const Specimen& specimen = specimens[input.choice / 2 % specimens.size()];
  std::string file = specimen.bytes;
  // Each four bytes are a place, what to do there, and a value.
  for (std::string_view edits = input.file; edits.size() >= 4 && !file.empty();
       edits.remove_prefix(4)) {
    const auto byte = [&](int i) { return std::size_t{static_cast<unsigned char>(edits[i])}; };
    const std::size_t place = (byte(0) + 256 * byte(1)) % file.size();
    if (byte(2) == 0) file.resize(place);
    if (byte(2) == 1) file.insert(place, 64, edits[3]);
    if (byte(2) > 1)
      std::fill_n(&file[place], std::min(1 + byte(2) / 64, file.size() - place), edits[3]);
  }
  const bool is_forged = input.choice % 2 == 1;
  if (is_forged) forge_checksums(file);
  const bool opens = outcome_of([&] { return ask_everything(specimen, file); }) == "opened";
  require(is_forged || opens == (file == specimen.bytes), "only a whole index opens");
}

}  // namespace
}  // namespace leaper::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  leaper::fuzz::damage_and_open({data, size});
  return 0;
}
