#include "search/frontier.hpp"

#include <set>
#include <tuple>

#include "board/cost.hpp"
#include "support/oracle.hpp"

namespace leaper::test {
namespace {

/// Keys that mostly rise, as in a search, but also fall, as with an inconsistent heuristic.
template <class Cost>
void compare_with_a_set(Ties ties, int spread_bits, Cost unit) {
  Random random(spread_bits);
  PriorityFrontier<int, Cost> frontier(ties);
  std::set<std::tuple<Cost, Cost, int, int>> expected;
  Cost last = 0;
  for (int node = 0; node < 4000; ++node) {
    const Cost f = (random.chance(0.02) ? last / 2 : last) +
                   unit * random.below(std::int64_t{1} << spread_bits);
    const Cost g = random.below(4);
    frontier.push({node, g}, f);
    expected.emplace(f, ties == Ties::deepest ? -g : 0, ties == Ties::deepest ? -node : node, node);
    while (!expected.empty() && random.chance(node < 3999 ? 0.45 : 1)) {
      ASSERT_FALSE(frontier.empty());
      ASSERT_EQ(frontier.top().node, std::get<3>(*expected.begin()));
      last = std::get<0>(*expected.begin());
      frontier.pop();
      expected.erase(expected.begin());
    }
  }
  EXPECT_TRUE(frontier.empty());
}

TEST(PriorityFrontier, KeepsTheOrderOfASortedSet) {
  for (const Ties ties : {Ties::deepest, Ties::oldest}) {
    for (const int bits : {0, 1, 4, 12, 48}) {
      compare_with_a_set<std::int64_t>(ties, bits, 1);
      compare_with_a_set<WideCost>(ties, bits, (WideCost{1} << 60) + 12345);
    }
  }
}

}  // namespace
}  // namespace leaper::test
