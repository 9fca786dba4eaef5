#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text/legend.hpp"
#include "leaper/error.hpp"

namespace leaper::formats {

/// Everything that the user must say before a map can be read. A reader goes on to the end of the
/// map and gathers it here, so that one message is enough.
class Doubts {
 public:
  /// The legend and the options must outlive it.
  Doubts(const Legend& legend, const ReadOptions& options) : legend_(legend), options_(options) {}

  /// Adds a question that is not about a symbol.
  void ask(Error question) { questions_.push_back(std::move(question)); }
  /// Adds a cell that the legend lacks, in a map of this width. `locate` is called only for the
  /// first of its kind.
  void add_unknown(std::string_view cell, Square square, std::int64_t width,
                   const std::function<Location()>& locate);

  /// Makes G the goal if that is the only doubt and no goal is marked. Otherwise it throws if
  /// there is any doubt, and names the missing ends too.
  void settle(Map& map) const;

  /// False where --weights would not read the file, as for a drawing.
  bool may_offer_weights = true;

 private:
  struct Unknown {
    std::string text;
    Location where;
    std::int64_t count = 0;
    /// How many are in the first row, the first column or the last column.
    std::int64_t on_border = 0;
    /// The first, or all of them for G.
    std::vector<Square> squares{};
  };
  using Group = std::vector<const Unknown*>;

  const Unknown* find_goal(const Map& map) const;
  std::vector<std::string> ask_about_cells(const Map& map, const Unknown* goal) const;
  std::string ask_about_symbols(const Group& symbols, const Map& map) const;
  std::string other_ways_to_name(std::string_view symbols) const;
  std::string ask_about_costs(const Group& numbers) const;
  std::string ask_about_numbers(const Group& numbers) const;
  std::string list(const Group& group) const;

  const Legend& legend_;
  const ReadOptions& options_;
  std::vector<Error> questions_;
  /// In the order in which they were met.
  std::vector<Unknown> unknowns_;
  std::map<std::string, std::size_t, std::less<>> index_of_;
  bool has_more_ = false;
};

}  // namespace leaper::formats
