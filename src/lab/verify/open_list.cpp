#include "verify/open_list.hpp"

namespace leaper::checker {

OpenList::OpenList(const Grid& grid, WideCost limit, Budget& budget)
    : width_(grid.width()),
      limit_(limit),
      budget_(budget),
      queue_(BudgetAllocator<Node>(budget)),
      cheapest_waiting_(BudgetAllocator<Node>(budget)),
      settled_(BudgetAllocator<Node>(budget)),
      least_spent_(BudgetAllocator<Node>(budget)) {}

std::size_t OpenList::KeyHash::operator()(Key key) const {
  return std::hash<Square>()(
      {static_cast<std::int64_t>(key.place), static_cast<std::int64_t>(key.visited)});
}

OpenList::Key OpenList::key_of(const State& state) const {
  static_assert(Grid::max_squares <= 1 << 30);
  const auto square = static_cast<std::uint64_t>(state.square.y * width_ + state.square.x);
  return {square | std::uint64_t{state.heading} << 30 | std::uint64_t{state.phase} << 34 |
              std::uint64_t{state.keys} << 38,
          state.visited};
}

bool OpenList::is_settled(Key key, std::uint32_t spent) const {
  const auto block = settled_.find(key.block());
  if (block == settled_.end() || !block->second[key.place % block_size]) return false;
  const auto least = least_spent_.find(key);
  return least == least_spent_.end() || least->second <= spent;
}

void OpenList::push(const Node& node) {
  const Key key = key_of(node.state);
  if (node.cost > limit_ || node.cost >= unreachable || is_settled(key, node.state.spent)) return;
  const Waiting offered{node.cost, node.state.spent};
  const auto [entry, is_new] = cheapest_waiting_.try_emplace(key, offered);
  Waiting& cheapest = entry.value();
  if (!is_new && cheapest.cost <= offered.cost && cheapest.spent <= offered.spent) return;
  if (offered.cost <= cheapest.cost) cheapest = offered;
  queue_.push(node);
}

std::optional<Node> OpenList::pop() {
  while (!queue_.empty()) {
    const Node node = queue_.top();
    queue_.pop();
    const Key key = key_of(node.state);
    if (is_settled(key, node.state.spent)) continue;

    budget_.count_state();
    cheapest_waiting_.erase(key);
    settled_[key.block()].set(key.place % block_size);
    if (node.state.spent > 0) {
      least_spent_[key] = node.state.spent;
    } else {
      least_spent_.erase(key);
    }
    return node;
  }
  return std::nullopt;
}

}  // namespace leaper::checker
