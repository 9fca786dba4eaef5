// Time and peak memory of each map reader, by size and shape: bench_readers [READER...]

#include <fmt/format.h>
#include <png.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <string>
#include <vector>

#include "board/random.hpp"
#include "leaper/read.hpp"
#include "leaper/values.hpp"

namespace {

using leaper::Size;
namespace fs = std::filesystem;

constexpr std::array<Size, 5> sizes{{{1000, 1000},
                                     {3200, 3200},
                                     {10'000, 10'000},
                                     {leaper::Grid::max_side, 1},
                                     {1, leaper::Grid::max_side}}};

/// How a format spells a map in which three squares in ten are walls.
struct Spelling {
  std::string header;  // {0} is the width and {1} the height
  std::string open;
  std::string wall;
  std::string row_start{};
  std::string between{};
  std::string row_end = "\n";
  std::string between_rows{};
  std::string footer{};
};

std::string random_row(leaper::Random& random, std::int64_t width, const Spelling& spelling) {
  std::string row = spelling.row_start;
  for (std::int64_t x = 0; x < width; ++x) {
    if (x > 0) row += spelling.between;
    // A wall at each end of a line keeps spaces from being a margin. A picture needs both tones.
    const bool is_end = (x == 0 || x == width - 1) && !spelling.row_end.empty();
    row += is_end || random.chance(0.3) ? spelling.wall : spelling.open;
  }
  return row + spelling.row_end;
}

void write_spelt(const fs::path& path, Size size, const Spelling& spelling) {
  leaper::Random random(1);
  std::ofstream file(path, std::ios::binary);
  file << fmt::format(fmt::runtime(spelling.header), size.width, size.height);
  // Rows repeat, but too far apart for a branch predictor to learn them.
  std::vector<std::string> rows(std::min<std::int64_t>(size.height, 101));
  for (std::string& row : rows) row = random_row(random, size.width, spelling);
  for (std::int64_t y = 0; y < size.height; ++y) {
    file << (y > 0 ? spelling.between_rows : "") << rows[y % rows.size()];
  }
  file << spelling.footer;
}

void write_png(const fs::path& path, Size size) {
  leaper::Random random(1);
  std::FILE* file = std::fopen(path.c_str(), "wb");
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  png_init_io(png, file);
  png_set_user_limits(png, leaper::Grid::max_side, leaper::Grid::max_side);
  png_set_IHDR(png, info, size.width, size.height, 1, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0,
               0);
  png_write_info(png, info);
  std::vector<png_byte> row((size.width + 7) / 8);
  for (std::int64_t y = 0; y < size.height; ++y) {
    for (png_byte& pixels : row) pixels = random.below(256) | random.below(256);
    png_write_row(png, row.data());
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  std::fclose(file);
}

/// Costs from 1 to 100 with two decimals, as text or as the bytes of doubles.
void write_costs(const fs::path& path, Size size, const std::string& header,
                 std::string_view between, bool ends_with_separator = false) {
  leaper::Random random(1);
  std::vector<std::string> rows(std::min<std::int64_t>(size.height, 101));
  for (std::string& row : rows) {
    for (std::int64_t x = 0; x < size.width; ++x) {
      const double cost = static_cast<double>(random.between(100, 10'000)) / 100;
      row += between.empty() ? std::string(reinterpret_cast<const char*>(&cost), sizeof cost)
                             : fmt::format("{}{}", cost, between);
    }
    if (between.empty()) continue;
    if (!ends_with_separator && size.width > 1) row.pop_back();
    row += '\n';
  }
  std::ofstream file(path, std::ios::binary);
  file << header;
  for (std::int64_t y = 0; y < size.height; ++y) file << rows[y % rows.size()];
}

void write_csv_costs(const fs::path& path, Size size) { write_costs(path, size, "", ","); }

void write_csv_with_last_comma(const fs::path& path, Size size) {
  write_costs(path, size, "", ",", true);
}

void write_esri_costs(const fs::path& path, Size size) {
  write_costs(path, size,
              fmt::format("ncols {}\nnrows {}\nNODATA_value -9999\n", size.width, size.height),
              " ");
}

void write_npy_costs(const fs::path& path, Size size) {
  const std::string header = fmt::format(
      "{{'descr': '<f8', 'fortran_order': False, 'shape': ({}, {})}}\n", size.height, size.width);
  write_costs(
      path, size,
      fmt::format("\x93NUMPY\1{0}{1}{0}{2}", '\0', static_cast<char>(header.size()), header), "");
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
const Spelling pgm{"P5 {0} {1} 255\n", "\xFE", "\1", "", "", ""};

void write_ros(const fs::path& path, Size size) {
  write_spelt(path.parent_path() / "map.pgm", size, pgm);
  std::ofstream(path) << "image: map.pgm\nresolution: 0.05\norigin: [0, 0, 0]\nnegate: 0\n"
                         "occupied_thresh: 0.65\nfree_thresh: 0.196\n";
}

struct Reader {
  std::string name;
  std::function<void(const fs::path&, Size)> write;
  leaper::ReadOptions options{};
};

std::vector<Reader> readers() {
  const auto spelt = [](const Spelling& spelling) {
    return [spelling](const fs::path& path, Size size) { write_spelt(path, size, spelling); };
  };
  return {
      {"judge", spelt({"{1} {0}\n", ".", "#"})},
      {"no-size-line", spelt({"", ".", "#"})},
      {"separated", spelt({"{1} {0}\n", ".", "#", "", " "})},
      {"spaces-as-floor", spelt({"", " ", "█"}), {.open = " ", .wall = "█"}},
      {"packed-digits", spelt({"", "0", "1"}), {.wall = "1"}},
      {"csv", spelt({"", "0", "1", "", ","}), {.wall = "1"}},
      {"csv-weights", write_csv_costs, {.weights = true}},
      {"csv-last-comma", write_csv_with_last_comma, {.weights = true}},
      {"esri", write_esri_costs},
      {"npy-weights", write_npy_costs, {.weights = true}},
      {"json", spelt({"[", "0", "1", "[", ",", "]", ",", "]"}), {.wall = "1"}},
      {"movingai", spelt({"type octile\nheight {1}\nwidth {0}\nmap\n", ".", "@"})},
      {"png", write_png},
      {"pgm", spelt(pgm)},
      {"ros", write_ros},
      {"ros-radius", write_ros, {.radius = 0.5}},
  };
}

struct Usage {
  double milliseconds = 0;
  double mebibytes = 0;
};

/// Runs `work` in a process of its own, whose peak memory owes nothing to earlier work.
Usage usage_of(const std::function<bool()>& work) {
  std::fflush(stdout);
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) != child || status != 0) {
    std::fputs("A map was not read as it was written.\n", stderr);
    std::exit(1);
  }
  const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
  return {time.count(), static_cast<double>(usage.ru_maxrss) / 1024};
}

Usage measure(const Reader& reader, Size size, const fs::path& path) {
  usage_of([&] {
    reader.write(path, size);
    return true;
  });
  std::vector<Usage> runs(size.width * size.height < 100'000'000 ? 3 : 1);
  for (Usage& run : runs) {
    run = usage_of([&] {
      const leaper::Map map = leaper::read_map(path, reader.options);
      return Size{map.grid.width(), map.grid.height()} == size;
    });
  }
  std::sort(runs.begin(), runs.end(),
            [](Usage a, Usage b) { return a.milliseconds < b.milliseconds; });
  return runs[runs.size() / 2];
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> chosen(argv + 1, argv + argc);
  const fs::path folder = fs::temp_directory_path() / fmt::format("leaper-readers-{}", getpid());
  fs::create_directories(folder);
  fmt::print(
      "| Reader | 1,000² | 3,200² | 10,000² | One row | One column | ns a square at 3,200² "
      "|\n|---|---|---|---|---|---|---|\n");
  for (const Reader& reader : readers()) {
    if (!chosen.empty() && std::count(chosen.begin(), chosen.end(), reader.name) == 0) continue;
    fmt::print("| {} |", reader.name);
    double nanoseconds = 0;
    for (const Size size : sizes) {
      const Usage usage = measure(reader, size, folder / "map");
      if (size == sizes[1])
        nanoseconds = usage.milliseconds * 1e6 / static_cast<double>(size.width * size.height);
      fmt::print(" {:.{}f} ms, {:.0f} MiB |", usage.milliseconds, usage.milliseconds < 10 ? 1 : 0,
                 usage.mebibytes);
    }
    fmt::print(" {:.1f} |\n", nanoseconds);
  }
  fs::remove_all(folder);
}
