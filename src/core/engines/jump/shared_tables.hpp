#pragma once

#include <atomic>
#include <memory>
#include <mutex>

#include "engines/jump/jump_map.hpp"

namespace leaper::jump {

/// The JumpMap of a solver, or of all the threads of a batch. It is built only once scanning
/// without it has cost about as much as building it will, so a few short queries never pay for a
/// huge map. Any thread may call it, as long as the grid does not change meanwhile.
class SharedTables {
 public:
  explicit SharedTables(const Grid& grid) : grid_(grid) {}

  /// Counts a Scanner's work.
  void count_work(std::int64_t words) { work_ += words; }
  /// Has the next call of get() build the tables, however little has been scanned.
  void request_now();
  /// Returns the tables, up to date with the grid, and builds them if they would now pay. Returns
  /// null before that, while another thread builds them, and on a map so thin that they would be
  /// nearly all padding.
  const JumpMap* get(const Poll& poll);

 private:
  void catch_up();

  const Grid& grid_;
  std::mutex mutex_;
  std::unique_ptr<JumpMap> tables_;
  std::atomic<const JumpMap*> finished_ = nullptr;
  std::atomic<std::uint64_t> revision_ = 0;
  std::atomic<std::int64_t> work_ = 0;
};

}  // namespace leaper::jump
