#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>

#include "board/utf8.hpp"
#include "experiments/gnuplot.hpp"
#include "experiments/series.hpp"
#include "leaper/error.hpp"
#include "leaper/experiment.hpp"
#include "leaper/output_file.hpp"

namespace leaper {
namespace {

/// What a plot shows against solution length.
struct Quantity {
  std::string_view file;
  std::string_view name;
  /// What follows the name in a title, where every series is A*'s.
  std::string_view of_astar;
  std::string_view unit;
  double (*of)(const Measurement&);
};

constexpr std::array<Quantity, 2> quantities{{
    {"expanded", "Nodes expanded", " by A*", "count",
     [](const Measurement& m) { return static_cast<double>(m.expanded); }},
    {"time", "Computation time", " of A*", "microseconds",
     [](const Measurement& m) { return m.seconds * 1e6; }},
}};

struct Terminal {
  std::string_view extension;
  std::string_view settings;
  /// The terminals draw the same point at different sizes.
  double point_size;
  /// Bytes near the start of each picture, which give its size.
  std::string_view signature;
};

constexpr std::array<Terminal, 2> terminals{{
    {"svg", "svg size 900,600 font 'sans-serif,15' background 'white'", 0.6,
     "viewBox=\"0 0 900 600\""},
    {"png",
     "pngcairo size 1350,900 font 'sans,16' linewidth 1.5 background 'white'",
     1.4,
     {"IHDR\0\0\x05\x46\0\0\x03\x84", 12}},
}};

// Okabe and Ito's colours and a grey, which colour-blind readers can tell apart. Shapes differ too,
// and the two counts share no factor, so that many series can be told apart.
constexpr std::array<std::string_view, 7> colours{"0072B2", "E69F00", "009E73", "D55E00",
                                                  "CC79A7", "56B4E9", "555555"};
// Hollow shapes are larger, so they still show where another series has the same point.
constexpr std::array<std::string_view, 6> shapes{
    "7", "5", "8 pointsize large", "13", "10 pointsize large", "15"};

constexpr std::size_t longest_legend = 72;

/// What gnuplot or XML would take for something other than text, or refuse.
char32_t harmless(char32_t c) {
  constexpr char32_t replacement = 0xFFFD;
  const bool is_control = c < ' ' || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029;
  const bool is_noncharacter = (c & 0xFFFE) == 0xFFFE || (c >= 0xFDD0 && c <= 0xFDEF);
  if (c == not_utf8 || is_noncharacter) return replacement;
  if (c == '"') return '\'';
  return is_control || c == '\\' ? ' ' : c;
}

/// A name as the quoted head of a block of data, which gnuplot shows and never evaluates.
std::string column_head(std::string_view name) {
  const std::size_t room = name.size() > longest_legend ? longest_legend - 3 : std::string::npos;
  std::string head;
  while (!name.empty() && head.size() < room) head += to_utf8(harmless(take_character(name)));
  return '"' + head + (name.empty() ? "" : "...") + "\"\n";
}

/// The series of one plot: how to draw each, and their points.
class Scatter {
 public:
  Scatter(const Experiment& experiment, const Quantity& quantity)
      : experiment_(experiment), quantity_(quantity), is_all_astar_(lab::is_all_astar(experiment)) {
    std::vector<const Measurement*> suboptimal;
    for (const lab::Series& series : lab::series_of(experiment)) {
      const std::size_t i = styles_.size();
      // Among methods most routes may be too dear, and a mark on each would hide the points.
      const bool tells_excess = !is_all_astar_ && series.suboptimal() > 0;
      add(tells_excess ? fmt::format("{}, cost +{:.1f}%", series.name, series.mean_excess())
                       : series.name,
          fmt::format("pointtype {} linecolor rgb '#38{}'", shapes[i % shapes.size()],
                      colours[i % colours.size()]),
          series.rows);
      instances_ = series.rows.size();
      for (const Measurement* row : series.rows) {
        if (row->suboptimal) suboptimal.push_back(row);
      }
    }
    if (is_all_astar_ && !suboptimal.empty())
      add("not the shortest route", "pointtype 2 linecolor rgb 'black'", suboptimal);
  }

  const std::string& data() const { return data_; }

  std::string script(const Terminal& terminal) const {
    return fmt::format(
        "set encoding utf8; set terminal {0}; set pointsize {1}; large = 1.7 * {1};"
        "set title \"{2}\" noenhanced;"
        "set xlabel '{3} (moves)'; set xrange [0:{4}]; {5};"
        "set border 3 linecolor rgb '#444444'; set tics nomirror out;"
        "set grid linetype 1 linecolor rgb '#e4e4e4';"
        "set key {6} Left reverse samplen 1 noenhanced;"
        "plot {7}",
        terminal.settings, terminal.point_size, title(),
        is_all_astar_ ? "Solution length" : "Length of a cheapest route",
        longest_route_ + longest_route_ / 30 + 1, upright_axis(),
        longest_name_ <= (is_all_astar_ ? 24 : 28) ? "outside right top"
                                                   : "below vertical maxcols 1 height 1",
        fmt::join(styles_, ", "));
  }

 private:
  void add(const std::string& name, std::string_view style,
           const std::vector<const Measurement*>& rows) {
    styles_.push_back(fmt::format("'-' using 1:2 title columnhead(1) with points {}", style));
    longest_name_ = std::max(longest_name_, name.size());
    data_ += column_head(name);
    data_ += "-1 1\n";  // out of range: it keeps a series with no points in the legend
    for (const Measurement* row : rows) {
      const double value = quantity_.of(*row);
      if (row->status != Status::found || (value <= 0 && experiment_.scale == PlotScale::log))
        continue;
      // The methods' points for one instance stand above one another, however long their routes
      // are.
      const std::int64_t length =
          is_all_astar_ || row->least_length < 0 ? row->length : row->least_length;
      data_ += fmt::format("{} {}\n", length, value);
      longest_route_ = std::max(longest_route_, length);
      least_ = std::min(least_, value);
      greatest_ = std::max(greatest_, value);
    }
    data_ += "e\n";
  }

  std::string upright_axis() const {
    if (experiment_.scale == PlotScale::linear) {
      return fmt::format("set ylabel '{} ({})'; set yrange [0:{}]; set format y '%.10g'",
                         quantity_.name, quantity_.unit, greatest_ > 0 ? 1.05 * greatest_ : 1);
    }
    const bool is_empty = least_ > greatest_;
    return fmt::format(
        "set ylabel '{} ({}, log scale)'; set yrange [1e{}:1e{}];"
        "set logscale y; set format y '10^{{%L}}'; set ytics 10",
        quantity_.name, quantity_.unit, is_empty ? 0 : std::floor(std::log10(least_)),
        is_empty ? 1 : std::floor(std::log10(greatest_)) + 1);
  }

  std::string describe_instances() const {
    if (!experiment_.size) return "random targets";
    const std::string size =
        fmt::format("{}x{}", experiment_.size->width, experiment_.size->height);
    return experiment_.maze ? fmt::format("{} mazes of {}", to_string(*experiment_.maze), size)
                            : fmt::format("random queries on a {} map", size);
  }

  /// The piece's name is built from its numbers, so none of this is the user's text.
  std::string title() const {
    const auto& all = experiment_.measurements;
    const auto given_up = std::count_if(
        all.begin(), all.end(), [](const Measurement& m) { return m.status != Status::found; });
    std::string text = fmt::format("{}{} against solution length\\n{:.40} moves, {} {}",
                                   quantity_.name, is_all_astar_ ? quantity_.of_astar : "",
                                   to_string(experiment_.moves), instances_, describe_instances());
    if (given_up > 0)
      text += fmt::format("{}not shown: {} searches over budget", experiment_.size ? "\\n" : "; ",
                          given_up);
    return text;
  }

  const Experiment& experiment_;
  const Quantity& quantity_;
  bool is_all_astar_;
  std::size_t instances_ = 0;
  std::vector<std::string> styles_;
  std::string data_;
  std::size_t longest_name_ = 0;
  std::int64_t longest_route_ = 0;
  double least_ = HUGE_VAL;
  double greatest_ = 0;
};

std::filesystem::path plot_file(const std::filesystem::path& folder, const Quantity& quantity,
                                const Terminal& terminal) {
  return folder / fmt::format("{}.{}", quantity.file, terminal.extension);
}

/// Nothing unless it is a regular file.
std::optional<std::string> first_bytes_of(const std::filesystem::path& path) {
  if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) return {};
  std::string bytes(512, '\0');
  std::ifstream file(path, std::ios::binary);
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

}  // namespace

void check_experiment_folder(const std::filesystem::path& folder) {
  const auto refuse = [](const std::filesystem::path& file) {
    return Error(
               "this file is not from an earlier experiment, and would be replaced; move it, or "
               "choose another folder with --out",
               {file.string()})
        .naming({"out"});
  };
  const auto table = first_bytes_of(folder / "results.csv");
  if (table && !table->starts_with("x,y,heuristic,length,expanded,generated,seconds"))
    throw refuse(folder / "results.csv");

  // A picture counts as ours if it lies beside our table, and has the size that we draw.
  for (const Quantity& quantity : quantities) {
    for (const Terminal& terminal : terminals) {
      const std::filesystem::path file = plot_file(folder, quantity, terminal);
      const auto picture = first_bytes_of(file);
      if (picture && (!table || picture->find(terminal.signature) == std::string::npos))
        throw refuse(file);
    }
  }
}

bool save_experiment(const Experiment& experiment, const std::filesystem::path& folder) {
  if (experiment.measurements.empty()) throw Error("the experiment is empty; run it first");
  check_experiment_folder(folder);
  std::error_code code;
  std::filesystem::create_directories(folder, code);
  if (code) throw Error("cannot create the folder: " + code.message(), {folder.string()}, code);
  write_file(folder / "results.csv", to_csv(experiment));

  for (const Quantity& quantity : quantities) {
    const Scatter scatter(experiment, quantity);
    for (const Terminal& terminal : terminals) {
      const auto picture = lab::run_gnuplot(scatter.script(terminal), scatter.data());
      if (!picture) return false;
      write_file(plot_file(folder, quantity, terminal), *picture);
    }
  }
  return true;
}

}  // namespace leaper
