#pragma once

#include <algorithm>
#include <vector>

namespace leaper::inline board {

/// Sorts the items and keeps one of each.
template <class T>
void sort_unique(std::vector<T>& items) {
  std::sort(items.begin(), items.end());
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace leaper::inline board
