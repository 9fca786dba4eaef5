#include "formats/images/colour_patches.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace leaper::formats {
namespace {

// Chroma is the greatest of a pixel's three colours less the least.
constexpr int fringe_chroma = 48;
constexpr int strong_chroma = 100;
/// A darker pixel is a wall that colour has bled into.
constexpr int least_brightness = 100;
/// With more, the picture is no grey one.
constexpr std::int64_t most_coloured_pixels = std::int64_t{1} << 20;

}  // namespace

bool Patch::is_green() const {
  constexpr std::int64_t lead = 24;
  return colour[1] - std::max(colour[0], colour[2]) > lead * std::ssize(pixels);
}

std::array<bool, 3> Patch::hue() const {
  const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
  const std::int64_t middle = (least + most) / 2;
  return {colour[0] > middle, colour[1] > middle, colour[2] > middle};
}

bool Patch::is_compact() const {
  const auto [left, right] = std::minmax_element(pixels.begin(), pixels.end());
  const std::int64_t rows = pixels.back().y - pixels.front().y + 1;
  return 2 * std::ssize(pixels) >= (right->x - left->x + 1) * rows;
}

void ColourPatches::add_row(std::span<const std::uint8_t> pixels) {
  const std::int64_t y = rows_++;
  if (coloured_ > most_coloured_pixels) return;
  const std::uint8_t* rgb = pixels.data();
  for (std::int64_t x = 0; x < std::ssize(pixels) / 3; ++x, rgb += 3) {
    if (rgb[0] == rgb[1] && rgb[1] == rgb[2]) continue;  // as nearly all are
    const int brightness = std::max({rgb[0], rgb[1], rgb[2]});
    const int chroma = brightness - std::min({rgb[0], rgb[1], rgb[2]});
    if (chroma < fringe_chroma || brightness < least_brightness) continue;
    if (runs_.empty() || runs_.back().y != y || runs_.back().end != x) runs_.push_back({y, x, x});
    Run& run = runs_.back();
    ++run.end;
    ++coloured_;
    run.strong |= chroma >= strong_chroma;
    for (std::size_t colour = 0; colour < 3; ++colour) run.colour[colour] += rgb[colour];
  }
}

/// For each run, the first of those that it is joined to, corner to corner included.
std::vector<std::size_t> ColourPatches::first_runs() const {
  std::vector<std::size_t> first(runs_.size());
  std::iota(first.begin(), first.end(), 0);
  const auto root_of = [&](std::size_t run) {
    while (first[run] != run) run = first[run] = first[first[run]];
    return run;
  };
  std::size_t above = 0;  // the first run that may touch this one from the row above
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    const Run& run = runs_[index];
    while (std::pair(runs_[above].y, runs_[above].end) < std::pair(run.y - 1, run.first)) ++above;
    for (auto other = above; runs_[other].y < run.y && runs_[other].first <= run.end; ++other) {
      const std::size_t a = root_of(other);
      const std::size_t b = root_of(index);
      first[std::max(a, b)] = std::min(a, b);
    }
  }
  for (std::size_t index = 0; index < runs_.size(); ++index) first[index] = root_of(index);
  return first;
}

std::vector<Patch> ColourPatches::patches() const {
  if (coloured_ > most_coloured_pixels) return {};
  const std::vector<std::size_t> first = first_runs();
  std::map<std::size_t, Patch> by_first_run;
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    if (runs_[index].strong) by_first_run.try_emplace(first[index]);
  }

  std::int64_t in_patches = 0;
  for (std::size_t index = 0; index < runs_.size(); ++index) {
    const auto found = by_first_run.find(first[index]);
    if (found == by_first_run.end()) continue;
    const Run& run = runs_[index];
    Patch& patch = found->second;
    for (std::int64_t x = run.first; x < run.end; ++x) patch.pixels.push_back({x, run.y});
    for (std::size_t colour = 0; colour < 3; ++colour) patch.colour[colour] += run.colour[colour];
    in_patches += run.end - run.first;
  }
  if (2 * in_patches < coloured_) return {};

  std::vector<Patch> patches;
  patches.reserve(by_first_run.size());
  for (auto& [run, patch] : by_first_run) patches.push_back(std::move(patch));
  return patches;
}

}  // namespace leaper::formats
