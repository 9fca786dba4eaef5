#include "recorder.hpp"

#include <ostream>

#include "console.hpp"
#include "index.hpp"
#include "leaper/output_file.hpp"
#include "leaper/trace.hpp"
#include "options.hpp"

namespace leaper::cli {
namespace {

namespace fs = std::filesystem;

/// Lets a std::ostream write to an OutputFile.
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
  if (format_ == PictureFormat::gif && arguments.has(option::index)) {
    throw Error("an index does no search for a GIF to show; leave out --index, or draw a .png");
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
                      const std::function<Route(const SearchOptions&)>& solve) {
  // An observer turns the default method into A*, so a still picture shows only a chosen search.
  const bool is_chosen = options.algorithm != Algorithm::automatic || options.heuristic;
  const bool shades = draws_ && (is_chosen || format_ == PictureFormat::gif);
  if (shades) {
    explored_ = {};
    options.observer = std::ref(explored_);
  }
  if (!traces_) return solve(options);

  OutputFile file(trace_);
  FileBuffer adapter(file);
  std::ostream stream(&adapter);
  stream.exceptions(std::ios::badbit);  // This passes on the file's own Error.
  TraceWriter trace(stream, starts, goals);
  options.observer = [&](const SearchEvent& event) {
    trace(event);
    if (shades) explored_(event);
  };
  // An empty write lets the file notice an interruption while there are no events.
  options.poll = [&] { file.write({}); };
  Route route = solve(options);
  trace.finish(route);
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
