#include "recorder.hpp"

#include <algorithm>
#include <ostream>

#include "console.hpp"
#include "leaper/output_file.hpp"
#include "leaper/thin_walls.hpp"
#include "leaper/trace.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

namespace fs = std::filesystem;

class FileBuffer : public std::streambuf {
 public:
  explicit FileBuffer(OutputFile& file) : file_(file) {}

 protected:
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    file_.write({bytes, static_cast<std::size_t>(count)});
    return count;
  }
  int overflow(int byte) override {
    file_.write(std::string(1, static_cast<char>(byte)));
    return byte;
  }

 private:
  OutputFile& file_;
};

}  // namespace

Recorder::Recorder(const Arguments& arguments)
    : draws_(arguments.has(option::draw)),
      traces_(arguments.has(option::trace)),
      picture_(arguments.text(option::draw)),
      trace_(arguments.text(option::trace)) {
  if (picture_ == "-") {
    if (arguments.has(option::json))
      throw Error("--json excludes --draw -, as a picture is not JSON; draw to a file");
    if (output_takes_colour()) format_ = PictureFormat::colour_text;
  } else if (draws_) {
    format_ = picture_format(picture_);
  }
  if (traces_ && (trace_ == "-" || trace_.empty())) {
    throw Error("--trace needs a file name, such as search.trace.json");
  }
  if (draws_ && traces_ &&
      fs::weakly_canonical(fs::absolute(picture_)) == fs::weakly_canonical(fs::absolute(trace_))) {
    throw Error("--draw and --trace name the same file; give each its own");
  }
}

void Recorder::protect(std::vector<fs::path> inputs) const {
  if (!writes_files()) return;
  inputs.emplace_back("/dev/stdin");
  if (draws_ && picture_ != "-") check_not_an_input(picture_, inputs);
  if (traces_) check_not_an_input(trace_, inputs);
}

bool Recorder::writes_files() const { return traces_ || (draws_ && picture_ != "-"); }

Route Recorder::watch(SearchOptions options, std::span<const Square> starts,
                      std::span<const Square> goals,
                      const std::function<Route(const SearchOptions&)>& solve, bool thin_walls) {
  // An observer would turn the default method into A*, so only a chosen search is shaded.
  const bool shades = draws_ && (options.algorithm != Algorithm::automatic || options.heuristic);
  if (shades) {
    explored_ = {};
    options.observer = std::ref(explored_);
  }
  if (!traces_) return solve(options);

  OutputFile file(trace_);
  FileBuffer adapter(file);
  std::ostream stream(&adapter);
  stream.exceptions(std::ios::badbit);  // passes on the file's own Error
  const auto traced = [&](std::span<const Square> ends) {
    std::vector<Square> squares(ends.begin(), ends.end());
    if (thin_walls) std::transform(ends.begin(), ends.end(), squares.begin(), cell_of_square);
    return squares;
  };
  const std::vector<Square> traced_starts = traced(starts);
  const std::vector<Square> traced_goals = traced(goals);
  TraceWriter trace(stream, traced_starts, traced_goals);
  options.observer = [&](const SearchEvent& event) {
    if (const auto shown = thin_walls ? event_in_cells(event) : event) trace(*shown);
    if (shades) explored_(event);
  };
  options.poll = [&] { file.write({}); };
  Route route = solve(options);
  trace.finish(thin_walls ? route_in_cells(route) : route);
  file.commit();
  return route;
}

PictureOptions Recorder::picture_options(const Routes* routes) const {
  PictureOptions options{.format = format_, .routes = routes};
  if (const int columns = terminal_columns(); columns > 0) options.columns = columns;
  if (explored_.size() > 0) options.explored = &explored_;
  return options;
}

void Recorder::save_picture(std::string_view bytes) const {
  if (picture_ == "-") return print_unescaped(bytes);
  flush();
  write_file(picture_, bytes);
}

}  // namespace leaper::cli
