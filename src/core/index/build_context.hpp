#pragma once

#include <cstddef>
#include <cstdint>

#include "leaper/index.hpp"
#include "solver/threads.hpp"

namespace leaper::indexing {

/// The threads and the memory that a build may use, and the caller's poll and progress callbacks.
class BuildContext {
 public:
  BuildContext(const IndexOptions& options, bool over_corners);

  std::size_t threads() const { return threads_; }
  void share_out(std::size_t count, const solver::Work& work) const {
    solver::share_out(count, static_cast<int>(threads_), work, options_.poll);
  }
  void poll() const {
    if (options_.poll) options_.poll();
  }
  void report(std::size_t done, std::size_t total) const;

  /// Counts memory that is about to be allocated. Throws if that would pass the limit.
  void charge(std::size_t bytes);
  std::size_t charged() const { return charged_; }
  /// Says that all which was charged since charged() had this value has been freed.
  void release_down_to(std::size_t charged) { charged_ = charged; }

  /// Throws for a count that the file's 32 bits cannot hold.
  static std::uint32_t checked_size(std::size_t count);

 private:
  const IndexOptions& options_;
  std::size_t threads_;
  bool over_corners_;
  std::size_t charged_ = 0;
};

}  // namespace leaper::indexing
