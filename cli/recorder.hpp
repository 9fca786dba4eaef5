#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "command.hpp"
#include "leaper/picture.hpp"

namespace leaper::cli {

/// Watches a search and writes its picture and its trace, for --draw and --trace.
class Recorder {
 public:
  /// Throws for a file name that cannot be used, so that no work is wasted.
  explicit Recorder(const Arguments& arguments);

  /// Throws if an output is one of these files or standard input, under any name.
  void protect(std::vector<std::filesystem::path> inputs) const;
  /// Whether an output is a file. A file holds one search, while the terminal takes any number.
  bool writes_files() const;

  /// Runs the search with the observers that the outputs need, and writes the trace.
  Route watch(SearchOptions options, std::span<const Square> starts, std::span<const Square> goals,
              const std::function<Route(const SearchOptions&)>& solve);

  bool draws() const { return draws_; }
  /// Gives draw() the format, the routes, and the record of the latest search.
  PictureOptions picture_options(const Routes* routes = nullptr) const;
  void save_picture(std::string_view bytes) const;

 private:
  bool draws_;
  bool traces_;
  std::string picture_;
  std::string trace_;
  PictureFormat format_ = PictureFormat::text;
  Explored explored_;
};

}  // namespace leaper::cli
