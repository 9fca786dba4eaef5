#include "cli/program.hpp"

namespace leaper::test {
namespace {

using FieldOfClearance = Program;

TEST_F(FieldOfClearance, NeedsNoEnds) {
  EXPECT_EQ(answer("leaper field --clearance", rows("#../...")), "0 1 2\n1 1.414214 2.236068\n");
  EXPECT_EQ(answer("leaper field --clearance --json", rows("S./.E")),
            "{\"width\":2,\"height\":2,\"clearance\":[[-1,-1],[-1,-1]]}\n");
  EXPECT_EQ(answer("leaper field --clearance", "leaper map 3\nframe 0.25 0 0 0\n1 3\n#..\n"),
            "0 0.250000 0.500000\n");
}

TEST_F(FieldOfClearance, RefusesWhatItWouldIgnore) {
  for (const std::string option : {"--from 1,1", "--moves king", "--radius 1", "--draw -"}) {
    EXPECT_THAT(refusal("leaper field magma.txt --clearance " + option),
                testing::AllOf(HasSubstr("--clearance"), HasSubstr(split(option, ' ')[0])));
  }
  EXPECT_THAT(refusal("leaper field --clearance", "+-+-+\n|S|E|\n+-+-+\n"),
              HasSubstr("thin walls"));
}

}  // namespace
}  // namespace leaper::test
