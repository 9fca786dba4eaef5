#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "leaper/square.hpp"

namespace leaper {

/// The rules of a maze, beyond its walls and costs. Messages name each by its command-line option.
/// A character that a rule names is an open square, whatever the legend says. See docs/rules.md.
struct Rules {
  static constexpr int max_visits = 32;

  /// --spread: after each move, magma covers the open squares orthogonally beside it. No move may
  /// land on a square that is covered by the end of that move.
  bool spread = false;
  /// --to border: every open square on the edge is a goal, besides any others.
  bool to_border = false;
  /// --wrap: a move off one edge comes in at the opposite one.
  bool wrap = false;
  /// --one-way: ^, v, < and > may be left only by one step in their direction.
  bool one_way = false;
  /// --portal CHARS: from such a square, a move of cost 1 goes to any other with its character.
  std::string portal{};
  /// --keys CHARS: each small letter is a key, and its capital a wall until the key is held.
  std::string keys{};
  /// --visit CHARS: the route stands on every such square. Without a goal it ends on the last.
  std::string visit{};
  /// --break K: up to K moves may land on a wall, each at the cost of a plain square.
  std::int64_t breaks = 0;
  /// --turn-cost C: what each quarter turn adds.
  std::optional<double> turn_cost{};
  /// --facing: the heading that the first move turns from, as one orthogonal step.
  std::optional<Step> facing{};
  /// --slide: a move goes on until the next square is blocked, and costs every square it enters.
  bool slide = false;

  bool operator==(const Rules&) const = default;
};

/// "U", "D", "L" or "R"; U is towards row 0.
Step parse_facing(std::string_view letter);

}  // namespace leaper
