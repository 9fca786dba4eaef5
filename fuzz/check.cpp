#include "check.hpp"

#include <cstdio>
#include <cstdlib>

#include "formats/strings.hpp"
#include "leaper/error.hpp"
#include "leaper/map_writer.hpp"

namespace leaper::fuzz {
namespace {

std::string describe(const Map& map) {
  // Writing out a huge map would take the fuzzer's time and show nothing more.
  if (map.grid.width() * map.grid.height() > 10'000) return "large";
  std::string text = to_saved_map(map);
  require(read_map(Source::memory(text)) == map, "a saved map is read back whole");
  return text;
}

}  // namespace

Case::Case(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return;
  choice = static_cast<std::uint8_t>(data[0] - 'a');
  file = {reinterpret_cast<const char*>(data) + 1, size - 1};
}

bool may_name_an_image(std::string_view file) {
  const auto has = [&](std::string_view text) { return file.find(text) != formats::npos; };
  return has(":") && (has("image") || has("resolution") || has("origin") || has("_thresh"));
}

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "It does not hold that %s.\n", what);
  std::abort();
}

std::string outcome_of(const std::function<std::string()>& action) {
  try {
    return action();
  } catch (const Error& error) {
    require(!error.cause().empty(), "an error has a cause");
    for (std::string_view rest = error.cause(); !rest.empty();) {
      const char32_t c = take_character(rest);
      require(c != not_utf8 && c >= ' ', "a message is one line of UTF-8");
    }
    return error.what();
  }
}

void check_source(std::string_view file, const std::function<std::string(Source)>& read) {
  const auto trickle = [whole = Source::memory(file)](std::span<char> buffer) {
    return whole.read(buffer.first(7));
  };
  require(outcome_of([&] { return read(Source::memory(file)); }) ==
              outcome_of([&] { return read({trickle}); }),
          "a pipe is read as a file is");
}

void check_maps(std::string_view file, const ReadOptions& options) {
  check_source(file, [&](Source source) {
    std::string all;
    MapReader reader(std::move(source), options);
    while (const auto map = reader.next()) {
      require(!options.need_start || !map->starts.empty(), "a needed start is there");
      try {
        all += describe(*map);
      } catch (const Error& error) {
        require(false, error.what());
      }
    }
    return all;
  });
}

}  // namespace leaper::fuzz
