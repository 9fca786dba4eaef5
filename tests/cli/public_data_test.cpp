#include "cli/program.hpp"
#include "support/shared_data.hpp"

namespace leaper::test {
namespace {

class PublicData : public Program {
 protected:
  void SetUp() override { SKIP_WITHOUT_SHARED_DATA(); }
};

TEST_F(PublicData, PngMazes) {
  EXPECT_EQ(run(R"(for name in tiny normal logo perfect2k; do
                     leaper maze "$DATA/png-mazes/$name.png"
                   done)")
                .out,
            "15\n308\n1788\n24668\n");
}

TEST_F(PublicData, Nav2Depot) {
  const Outcome outcome =
      run(R"(leaper maze "$DATA/nav2/depot.yaml" --from 2.025,2.025 --to 28.025,13.025 --path)");
  EXPECT_THAT(outcome.out, StartsWith("30.556349\n2.025,2.025 "));
  EXPECT_THAT(outcome.out, EndsWith(" 28.025,13.025\n"));
  EXPECT_EQ(outcome.err, "");
}

TEST_F(PublicData, MovingAiScenarios) {
  const Outcome outcome = run(R"(leaper scenario "$DATA/movingai/small")");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(split(outcome.out).size(),
            1 + std::stoul(answer(R"(cat "$DATA"/movingai/small/*.scen | grep -c '\.map')")));
}

TEST_F(PublicData, MovingAiScenariosByIndex) {
  const Outcome outcome = run(R"(leaper scenario "$DATA/movingai/small" --prepare \
                                   "$DATA"/movingai/speed/{AR0011SR,brc202d}.map.scen | cut -f 3 | uniq)");
  EXPECT_EQ(outcome.out, "algorithm\nindex\n");
  EXPECT_THAT(outcome.err, testing::ContainsRegex("brc202d.map: [0-9]{4} queries, 0 failed"));
  EXPECT_THAT(outcome.err, Not(testing::ContainsRegex("[1-9][0-9]* failed")));
}

}  // namespace
}  // namespace leaper::test
