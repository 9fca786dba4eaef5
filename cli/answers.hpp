#pragma once

#include <optional>
#include <string>
#include <utility>

#include "command.hpp"
#include "json.hpp"
#include "leaper/map.hpp"
#include "leaper/options.hpp"
#include "leaper/routes.hpp"

namespace leaper::cli {
namespace option {

inline constexpr Option count{"--count", "", "Add a line with the number of cheapest routes"};

}  // namespace option

/// How to write the squares of one answer.
struct Notation {
  /// On a ROS map they are in metres.
  const Map* map = nullptr;
  bool chess = false;

  std::string place(Square square) const;
  bool in_metres() const { return map != nullptr && map->frame.has_value(); }
};

/// Tells which costs on one map may have more digits than a double holds.
class DigitCheck {
 public:
  static constexpr std::string_view warning = "only the first 15 digits of this cost are exact";

  explicit DigitCheck(const Map& map) : map_(map) {}
  bool may_have_lost_digits(double cost);

 private:
  const Map& map_;
  std::optional<bool> steps_are_whole_;
};

/// Prints answers as --path, --directions, --count, --json and --stats ask.
class Answers {
 public:
  /// `piece` is for the answers that are not on a map.
  Answers(const Arguments& arguments, const SearchOptions& options, Moves piece = Moves::knight());

  /// Says that the answer to come is one of several, so that notes name it: "line 3".
  void locate(std::string_view counted, std::int64_t number);

  bool counts() const { return counts_; }
  /// With --count it needs the routes.
  void print(const Route& route, const Notation& notation, const Routes* routes = nullptr);
  /// A note about the latest answer.
  void remark(std::string_view text) const;

  Exit exit_status() const { return gave_up_ ? Exit::gave_up : Exit::answered; }

 private:
  void print_plain(const Route& route, const Notation& notation, const Routes* routes) const;
  void print_json(const Route& route, const Notation& notation, const Routes* routes,
                  bool in_doubt) const;
  void report_stats(const Route& route) const;
  /// Whether the method could have missed the cheapest route, which a formula that is proved
  /// cannot.
  bool is_in_doubt(const Route& route, const Notation& notation);
  void report_doubt(const Route& route);

  bool path_;
  bool directions_;
  bool counts_;
  bool json_;
  bool stats_;
  bool turns_;
  SearchOptions options_;
  Moves piece_;
  /// The latest piece for which a proof was tried, and whether it succeeded.
  std::optional<std::pair<Moves, bool>> proof_;

  std::string_view counted_;
  std::int64_t number_ = 0;
  bool warned_of_doubt_ = false;
  bool gave_up_ = false;
};

}  // namespace leaper::cli
