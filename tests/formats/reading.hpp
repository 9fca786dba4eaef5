#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "leaper/error.hpp"
#include "leaper/read.hpp"
#include "support/errors.hpp"
#include "support/oracle.hpp"
#include "support/scratch.hpp"

namespace leaper::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

inline Map map_of(std::string_view text, const ReadOptions& options = {}) {
  return read_map(Source::memory(text), options);
}

/// As in "S.#/..E", with '?' for unknown space and '+' for squares near a wall.
inline std::string picture_of(const Map& map) {
  std::string picture;
  for (Square square; square.y < map.grid.height(); ++square.y) {
    if (square.y > 0) picture += '/';
    for (square.x = 0; square.x < map.grid.width(); ++square.x) {
      picture += ".#!?+"[static_cast<int>(map.terrain(square))];
    }
  }
  const auto mark = [&](const std::vector<Square>& squares, char marker) {
    for (const auto [x, y] : squares) picture[y * (map.grid.width() + 1) + x] = marker;
  };
  mark(map.starts, 'S');
  mark(map.goals, 'E');
  return picture;
}

/// The pictures of all the maps in a text, with " | " between them, or else the error.
inline std::string reading_of(std::string_view text, const ReadOptions& options = {}) {
  std::string pictures;
  try {
    MapReader reader(Source::memory(text), options);
    while (const auto map = reader.next()) {
      pictures += (pictures.empty() ? "" : " | ") + picture_of(*map);
    }
  } catch (const Error& error) {
    return error.what();
  }
  return pictures;
}

/// A message that starts with this line and column, and says this.
inline testing::Matcher<std::string> refused_at(int line, int column, const std::string& cause) {
  return AllOf(
      StartsWith("line " + std::to_string(line) + ", column " + std::to_string(column) + ":"),
      HasSubstr(cause));
}

inline std::string repeated(std::string_view text, std::int64_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace leaper::test
