#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "board/random.hpp"
#include "leaper/judge.hpp"

namespace leaper::judging {

/// A mistake that programs make, with the answers that it leads to.
struct WrongMethod {
  std::string description;
  /// Whether it gives this answer for this input.
  std::function<bool(const std::string& input, std::int64_t answer)> gives;
  /// Whether its answer depends on details, such as the order of the moves. `gives` then tries
  /// several. Such a method must always find a real route, if there is one.
  bool depends_on_details = false;
};

/// Runs the program on an input, and tells whether it fails as it did before.
using StillFails = std::function<bool(const std::string& input)>;

/// All that the judge knows about one exercise. A case is the text that the program reads.
class Problem {
 public:
  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  /// The kinds of case take turns as `number` counts up from 0, so that few cases are still varied.
  virtual std::string make_case(std::int64_t number, const JudgeOptions& options,
                                Random& random) const = 0;
  /// Cases are run in this order.
  virtual bool is_smaller(const std::string& a, const std::string& b) const = 0;
  virtual std::int64_t answer(const std::string& input) const = 0;
  /// Tries smaller inputs, going on from each that still fails, until none does.
  virtual void shrink(const std::string& input, const StillFails& still_fails) const = 0;
  /// Where two of them give the same answers, the likelier comes first.
  virtual std::vector<WrongMethod> wrong_methods() const = 0;
  virtual std::string draw(const std::string& input, const PictureOptions& options) const = 0;
};

const Problem& knight_problem();
const Problem& maze_problem();

inline const Problem& problem_of(Exercise exercise) {
  return exercise == Exercise::knight ? knight_problem() : maze_problem();
}

}  // namespace leaper::judging
