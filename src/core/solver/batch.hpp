#pragma once

// What every kind of batch shares.

#include <optional>
#include <span>
#include <vector>

#include "leaper/grid.hpp"
#include "solver/threads.hpp"

namespace leaper::solver {

/// Before any search, so that the same fault is named every time.
void check_query_ends(const auto& place, std::span<const Query> queries) {
  for (const auto& [from, to] : queries) {
    place.check(from, "start");
    place.check(to, "goal");
  }
}

/// Throws for too many entries.
void check_matrix_size(std::size_t starts, std::size_t goals);
/// The same, and it also throws for a square off the grid.
void check_matrix(const Grid& grid, std::span<const Square> starts, std::span<const Square> goals);

/// Calls work(thread, index, options) for each index, with a copy of the options for each thread.
/// Only a lone item may use the threads within its own search.
void for_each_index(std::size_t count, const SearchOptions& options, int threads, auto work) {
  std::vector<std::optional<SearchOptions>> copies(threads);
  const auto with_options = [&](std::size_t thread, std::size_t index, const Poll& poll) {
    if (!copies[thread]) {
      copies[thread].emplace(options).poll = std::cref(poll);
      copies[thread]->threads = count == 1 ? threads : 1;
    }
    work(thread, index, *copies[thread]);
  };
  share_out(count, threads, with_options, options.poll);
}

}  // namespace leaper::solver
