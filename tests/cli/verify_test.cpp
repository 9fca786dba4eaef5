#include <fmt/format.h>

#include "cli/program.hpp"

namespace leaper::test {
namespace {

using VerifyCommand = Program;

TEST_F(VerifyCommand, ReadsAllThatMazePrints) {
  run("printf 'S#E\\n' > sealed.txt");
  for (const char* options : {"", "--count", "--path --directions --count", "--directions --count",
                              "--json", "--json --path --directions --count"}) {
    for (const std::string map : {"magma.txt ", "sealed.txt "}) {
      const std::string command =
          fmt::format("leaper maze {0}{1} | leaper verify {0}", map, options);
      EXPECT_EQ(run(command + "--route @-").status, 0) << command;
    }
  }
}

TEST_F(VerifyCommand, ReadsRoutesOfStraightLegs) {
  write("room.txt", rows("S.#..../..#..#./.....#E"));
  write("sealed.txt", rows("S#./#.E"));
  write("room.pgm", "P2 3 3 255 254 0 254 254 0 254 254 254 254");
  write("room.yaml",
        "image: room.pgm\nresolution: 0.05\norigin: [-1.5, 2, 0.3]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.2\n");
  for (const char* query :
       {"room.txt --moves any", "room.txt --moves any --from 0.25,-0.5 --to 6.5,1.3333",
        "sealed.txt --moves any", "room.yaml --moves any --from top-left --to top-right",
        "room.txt --moves octile --smooth", "room.yaml --smooth --from top-left --to top-right",
        "sealed.txt --smooth"}) {
    for (const char* options : {"--path", "--path --json"}) {
      const std::string command =
          fmt::format("leaper maze {0} {1} | leaper verify {0} --route @-", query, options);
      EXPECT_EQ(run(command).status, 0) << command;
    }
  }
  for (const char* option : {"--moves any", "--smooth"}) {
    const Outcome outcome = run(fmt::format("leaper verify room.txt {} --route '0,0 6,2'", option));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "illegal: leg 1, from 0,0 to 6,2, enters the wall at 2,1\n");
  }
}

TEST_F(VerifyCommand, ReadsAllThatKnightPrints) {
  for (const std::string options : {"", "--path --count", "--path --json"}) {
    for (const std::string ends : {"-66,45", "7,-1 --from 3,3", "b2", "h8 --from 1,1"}) {
      const std::string command =
          fmt::format("leaper knight --to {0} {1} | leaper verify --knight {0}", ends, options);
      EXPECT_EQ(run(command + " --route @-").status, 0) << command;
    }
  }
  EXPECT_EQ(answer("leaper verify --moves knight --route 'a1 c2'", rows("S../..E")),
            "legal and cheapest: 1\n");
}

TEST_F(VerifyCommand, FailsAWrongNumber) {
  for (const std::string command :
       {"printf '999\\nRRDD\\n' | leaper verify magma.txt --route @-",
        "leaper verify magma.txt --route -1", "leaper verify --knight 1,0 --route 1"}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_THAT(outcome.out, StartsWith("wrong: it states")) << command;
  }
  EXPECT_THAT(refusal("leaper verify magma.txt --knight 1,2 --route 1"), HasSubstr("--knight"));
  EXPECT_THAT(refusal("leaper verify --knight 1,2 --moves zebra --route 1"), HasSubstr("--moves"));
}

}  // namespace
}  // namespace leaper::test
