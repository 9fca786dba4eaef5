#pragma once

#include <cstddef>
#include <cstdint>

#include "leaper/index.hpp"
#include "solver/threads.hpp"

namespace leaper::indexing {

/// The threads and the memory that a build may use, and its line to the caller.
class Effort {
 public:
  Effort(const IndexOptions& options, bool over_corners);

  std::size_t threads() const { return threads_; }
  void share_out(std::size_t count, const solver::Work& work) const {
    solver::share_out(count, static_cast<int>(threads_), work, options_.poll);
  }
  void poll() const {
    if (options_.poll) options_.poll();
  }
  void report(std::size_t done, std::size_t total) const;

  /// Call it before taking the memory. It throws if that would pass the limit.
  void take(std::size_t bytes);
  std::size_t taken() const { return taken_; }
  /// All that was taken since taken() had this value is free again.
  void go_back_to(std::size_t taken) { taken_ = taken; }

  /// Throws for a count that the file's 32 bits cannot hold.
  static std::uint32_t counted(std::size_t count);

 private:
  const IndexOptions& options_;
  std::size_t threads_;
  bool over_corners_;
  std::size_t taken_ = 0;
};

}  // namespace leaper::indexing
