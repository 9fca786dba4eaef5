#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <system_error>
#include <utility>

#include "leaper/error.hpp"
#include "leaper/options.hpp"
#include "search/loop.hpp"

namespace leaper::states {

/// Roughly how long an expansion takes in each kind of search, in relation to the others.
constexpr std::int64_t byte_work = 1;
constexpr std::int64_t square_work = 4;
constexpr std::int64_t state_work = 128;

/// Counts the work of all the searches of one query, and tells them when to give up: at the
/// caller's max_expanded or, without one, before 2 GiB of memory. It also polls for them.
class Budget {
 public:
  /// It is called now and then with the work done so far. Returning true cancels the query.
  using Watcher = std::function<bool(std::int64_t work)>;

  /// `usual` limits the expansions if the options do not. The options must outlive the budget.
  explicit Budget(const SearchOptions& options, std::int64_t usual = no_budget)
      : poll_(options.poll),
        most_expanded_(options.max_expanded.value_or(usual)),
        most_bytes_(options.max_expanded ? std::int64_t{64} << 30 : std::int64_t{1700} << 20) {}

  void watch(Watcher watcher) { watcher_ = std::move(watcher); }
  bool is_cancelled() const { return is_cancelled_; }

  /// Until end_trial(), searches give up after so many more expansions in all.
  void begin_trial(std::int64_t expansions) { trial_end_ = expanded_ + expansions; }
  void end_trial() { trial_end_ = no_budget; }

  /// How many nodes a search that holds so many bytes may expand before it asks again. If that is
  /// 0, it must give up.
  std::int64_t grant(std::int64_t bytes, std::int64_t work_each) {
    if (work_ >= next_pause_) [[unlikely]]
      pause();
    if (is_cancelled_ || bytes > most_bytes_) return 0;
    return std::clamp<std::int64_t>(std::min(most_expanded_, trial_end_) - expanded_, 0,
                                    (next_pause_ - work_) / work_each + 1);
  }
  void spend(std::int64_t expanded, std::int64_t generated, std::int64_t work) {
    expanded_ += expanded;
    generated_ += generated;
    work_ += work;
  }
  /// Counts work that an earlier query did on this one's behalf, so that neither the counts nor the
  /// outcome depend on what has been kept. Returns false if the budget cannot pay for it.
  bool repay(std::int64_t expanded, std::int64_t generated) {
    const std::int64_t left = most_expanded_ - expanded_;
    spend(std::min(expanded, left), generated, 0);
    return expanded <= left;
  }

  std::int64_t expanded() const { return expanded_; }
  std::int64_t generated() const { return generated_; }

 private:
  static constexpr std::int64_t shortest_interval = 1 << 10;
  static constexpr std::int64_t longest_interval = 1 << 18;

  void pause() {
    next_pause_ = work_ + std::min(work_, longest_interval);
    if (poll_) poll_();
    is_cancelled_ = is_cancelled_ || (watcher_ && watcher_(work_));
  }

  const Poll& poll_;
  Watcher watcher_;
  std::int64_t most_expanded_;
  /// There is a limit even with max_expanded, as nodes are numbered in 32 bits.
  std::int64_t most_bytes_;
  std::int64_t trial_end_ = no_budget;
  std::int64_t expanded_ = 0;
  std::int64_t generated_ = 0;
  std::int64_t work_ = 0;
  std::int64_t next_pause_ = shortest_interval;
  bool is_cancelled_ = false;
};

/// The error for a call that runs out of memory and has no Status to return.
inline Error too_many_states() {
  return Error("this needs more than 2 GiB for its states; give a smaller map, or fewer rules", {},
               std::make_error_code(std::errc::not_enough_memory));
}

}  // namespace leaper::states
