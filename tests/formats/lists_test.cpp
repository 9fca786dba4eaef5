#include "leaper/lists.hpp"
#include "formats/reading.hpp"

namespace leaper::test {
namespace {

/// Each query as "from>to", with a space after it, or else the error.
std::string knight_queries(std::string_view text) {
  std::string all;
  const std::string error = error_from([&] {
    KnightQueryReader reader(Source::memory(text));
    while (const auto query = reader.next()) {
      all += (query->from ? to_string(*query->from) : "") + '>' + to_string(query->to) + ' ';
    }
  });
  return error == "no error" ? all : error;
}

TEST(KnightQueries, AreTheSameHoweverTheyWereSaved) {
  for (const char* text :
       {"1 2\n-3 4\n", "2\n1 2\n-3 4", "\uFEFF1,2\r\n\r\n-3,4\r\n", "x;y\n1;2;\n-3;4;\n;;\n",
        "Targets\n2\n  1\t2\n  \u22123\u00A0+4\n", "# mine\n(1, 2) # near\n[-3, 4]\n",
        "Problem set 3\n\"1\",\"2\"\n-3.0,4e0\n", "Test 1\n1 2\n-3 4\n"}) {
    EXPECT_EQ(knight_queries(text), ">1,2 >-3,4 ") << text;
  }
  EXPECT_EQ(knight_queries("1,2,3,4\na1 H8\n"), "1,2>3,4 0,0>7,7 ");
  EXPECT_EQ(knight_queries("e2 e4\n"), "4,1>4,3 ");
  EXPECT_EQ(knight_queries("1e18 -999999999999999999"),
            ">1000000000000000000,-999999999999999999 ");
  EXPECT_EQ(knight_queries(""), "");
  EXPECT_EQ(knight_queries("0\n"), "");
}

TEST(KnightQueries, NameThePlaceOfAFault) {
  EXPECT_THAT(knight_queries("1 2\n1 2 3\n"), refused_at(2, 1, "expected 'X Y'"));
  EXPECT_THAT(knight_queries("1 2\n1 2.5\n"), refused_at(2, 3, "not a whole number"));
  EXPECT_THAT(knight_queries("1 99999999999999999999\n"), refused_at(1, 3, "too large"));
  EXPECT_THAT(knight_queries("1,,,4\n"), refused_at(1, 5, "empty"));
  EXPECT_THAT(knight_queries("3\n1 2\n"), refused_at(1, 1, "counts 3"));
  EXPECT_THAT(knight_queries("1\n1 2\n3 4\n"), refused_at(1, 1, "more follow"));
  EXPECT_THAT(knight_queries("2,000 1,000\n"), refused_at(1, 1, "thousands"));
  EXPECT_THAT(knight_queries("\"2,500\",\"1,500\"\n"), refused_at(1, 2, "thousands"));
  EXPECT_THAT(knight_queries("2\u00A0500;1\u00A0500\n"), refused_at(1, 1, "thousands"));
  EXPECT_THAT(knight_queries("#DIV/0!,1\n1,2\n"), refused_at(1, 1, "'#DIV/0!'"));
  EXPECT_THAT(knight_queries(",1\n1,2\n"), StartsWith("line 1"));
  EXPECT_THAT(knight_queries("x,y\n1,2,3,4\n"), refused_at(2, 1, "columns' names"));
  EXPECT_THAT(knight_queries("id,x,y\n1,,3\n"), refused_at(2, 1, "columns' names"));
}

TEST(KnightQueries, FollowTheNamesOfTheirColumns) {
  for (const char* text :
       {"x1,x2,y1,y2\n1,3,2,4\n", "goal_x;goal_y;Start X;Start Y\n3;4;1;2\n",
        "row1 col1 row2 col2\n2 1 4 3\n", ",note,sx,sy,gx,gy,more\n0,\"far, far\",1,2,3,4,\n"}) {
    EXPECT_EQ(knight_queries(text), "1,2>3,4 ") << text;
  }
  EXPECT_EQ(knight_queries("r,c\n2,1\n"), ">1,2 ");
  EXPECT_EQ(knight_queries("dy dx\n2 1\n"), ">1,2 ");
  EXPECT_THAT(knight_queries("i,j\n2,1\n"), refused_at(1, 1, "row and col"));
  EXPECT_EQ(knight_queries("Targets as y and x\n2,500 1,500\n"), "2,500>1,500 ");
}

TEST(KnightQueries, DoNotTakeAMistakeForATitle) {
  for (const char* text : {"l 2\n3 4\n", "1 x\n3 4\n", "a1 h\n3 4\n", "a0 b0\n", "a1\n",
                           "one two\n", "1 2\nabc def\n"}) {
    EXPECT_THAT(knight_queries(text), StartsWith("line ")) << text;
  }
}

TEST(KnightQueries, AreHandedOverAsTheyArrive) {
  int reads = 0;
  KnightQueryReader reader({[&](std::span<char> buffer) {
    ++reads;
    return std::string_view("1 2\n").copy(buffer.data(), 4);
  }});
  for (int line = 1; line <= 3; ++line) {
    EXPECT_TRUE(reader.next());
    EXPECT_EQ(reads, line);
    EXPECT_EQ(reader.where().line, line);
  }
}

TEST(BlockedSquares, AreOneALine) {
  EXPECT_THAT(read_squares(Source::memory("Rocks\r\n-1,2\r\n\r\n3 4\r\nb3")),
              ElementsAre(Square{-1, 2}, Square{3, 4}, Square{1, 2}));
  const auto refusal = [](const char* text) {
    return error_from([&] { read_squares(Source::memory(text), Size{8, 8}); });
  };
  EXPECT_THAT(refusal("1,1\n8,0\n"), refused_at(2, 1, "8,0 is off the 8x8 board"));
  EXPECT_THAT(refusal("1,1,1\n"), refused_at(1, 1, "expected 'X,Y'"));
}

TEST(MapQueries, AreInSquaresOrMetres) {
  Map map{Grid(4, 2)};
  EXPECT_THAT(read_queries(Source::memory("1\nx1 y1 x2 y2\n0,0 3,1\n"), map),
              ElementsAre(Query{{0, 0}, {3, 1}}));
  EXPECT_THAT(error_from([&] { read_queries(Source::memory("0 0 1 3\n"), map); }),
              refused_at(1, 5, "the goal 1,3 is off the map"));
  map.frame = {.resolution = 0.5, .rows = 2};
  EXPECT_THAT(read_queries(Source::memory("0.1 0.1 1.9 0.9\n"), map),
              ElementsAre(Query{{0, 1}, {3, 0}}));
}

WrittenRoute route_of(std::string_view text) {
  return read_route(Source::memory(text), Map{Grid(3, 3)});
}

TEST(WrittenRoute, IsSquaresOrDirections) {
  for (const char* text : {"0,0 1,0 1,1", "\uFEFF0,0\r\n1,0\r\n1,1\r\n", "[[0, 0], [1, 0], [1, 1]]",
                           "(0,0) -> (1,0) -> (1,1)", "2\n0,0 1,0 1,1\n", "2\n0,0 1,0 1,1\nRD\n",
                           "[\n [\n  0,\n  0\n ],\n [\n  1,\n  0\n ],\n [\n  1,\n  1\n ]\n]"}) {
    EXPECT_THAT(route_of(text).squares, ElementsAre(Square{0, 0}, Square{1, 0}, Square{1, 1}))
        << text;
    EXPECT_THAT(route_of(text).directions, IsEmpty());
  }
  for (const char* text : {"RDLU", "r d l u", "4\nR D L U\n", "right, down, left, up"}) {
    EXPECT_THAT(route_of(text).directions,
                ElementsAre(Step{1, 0}, Step{0, 1}, Step{-1, 0}, Step{0, -1}))
        << text;
  }
  EXPECT_EQ(route_of(repeated("RL", 100'000)).directions.size(), 200'000);
  EXPECT_EQ(route_of(repeated("12345,1" + repeated(" ", 499), 300)).squares,
            std::vector<Square>(300, {12345, 1}));
}

TEST(WrittenRoute, KeepsTheCostAndTheCountThatItStates) {
  const std::string many = repeated("90", 700);
  const std::vector<std::array<std::string, 4>> cases{
      {"2\n0,0 1,0 1,1\nRD\n7\n", "2", "7", "0,0 1,0 1,1 "},
      {"2.5\r\n0,0 1,0\r\n" + many + "\r\n", "2.5", many, "0,0 1,0 "},
      {"1\n0\n0\n1\n0\n", "1", "", "0,0 1,0 "},
      {"1\na1 b3\n1", "1", "1", "0,0 1,2 "},
      {"-1", "-1", "", ""},
      {"-1\n0\n", "-1", "0", ""},
      {"0\n\n", "0", "", ""},
      {"2 RD", "2", "", ""},
      {R"({"status":"found","cost":1,"routes":"3","path":[[0,0],[1,0]],"directions":"R"})", "1",
       "3", "0,0 1,0 "},
      {"{\n  \"cost\": null,\n  \"path\": []\n}\n", "-1", "", ""}};
  for (const auto& [text, cost, count, squares] : cases) {
    const WrittenRoute route = route_of(text);
    std::string read;
    for (const Square square : route.squares) read += to_string(square) + ' ';
    EXPECT_EQ((std::array{text, route.cost, route.count, read}),
              (std::array{text, cost, count, squares}));
  }
  for (const char* text :
       {R"({"cost":1} {"cost":2})", R"({"cost":"a"})", R"({"path":[0,0]})", R"({"path":[[0]]})",
        R"({"path":[[[[[0]]]]]})", R"({"status":"limit-reached","cost":null})", R"({"moves":1})"}) {
    EXPECT_THROW(route_of(text), Error) << text;
  }
}

TEST(WrittenRoute, NamesThePlaceOfAFault) {
  const auto refusal = [](const char* text) { return error_from([&] { route_of(text); }); };
  EXPECT_THAT(refusal("RR\nDXD"), refused_at(2, 2, "'X' is not a direction"));
  EXPECT_THAT(refusal("0,0 1"), refused_at(1, 5, "has no Y"));
  EXPECT_THAT(refusal("0,0 1,0.5"), refused_at(1, 5, "not a whole number"));
  EXPECT_THAT(refusal("0,0 1,0\nD"), HasSubstr("differ"));
  EXPECT_THAT(refusal(" \n"), HasSubstr("empty"));
}

TEST(Values, AreExactIntegers) {
  EXPECT_EQ(parse_integer(" +5 ", "N"), 5);
  EXPECT_EQ(parse_integer("-1.50e2", "N"), -150);
  EXPECT_EQ(parse_integer("999999999999999999.0", "N"), 999'999'999'999'999'999);
  for (const char* text :
       {"", "-", "1.5", "1e-1", "1e19", "0x10", "--1", "+-1", "1 2", "nan", "1e"}) {
    EXPECT_THAT(error_from([&] { parse_integer(text, "N"); }), StartsWith("N is '")) << text;
  }
  EXPECT_THAT(error_from([] { parse_number("inf", "R"); }), HasSubstr("not a number"));
}

TEST(Values, ComeBackInMessagesAsPlainText) {
  EXPECT_THAT(error_from([] { Moves::parse("k\xE0\x1B"); }), HasSubstr("'k\\xE0\\u001B'"));
  EXPECT_THAT(error_from([] { Moves::parse("99999999999\n,1"); }), HasSubstr("9\\u000A,1"));
  EXPECT_THAT(error_from([] { parse_format("\xFF"); }), HasSubstr("'\\xFF'"));
}

TEST(Values, AreSquaresSizesAndCosts) {
  EXPECT_EQ(parse_square("(3, -4)"), (Square{3, -4}));
  EXPECT_THAT(error_from([] { parse_square("3"); }), HasSubstr("write X,Y"));
  EXPECT_EQ(chess_square("H8"), (Square{7, 7}));
  EXPECT_EQ(chess_square("aa10"), (Square{26, 9}));
  EXPECT_EQ(chess_name({701, 0}), "zz1");
  for (const char* text : {"", "a", "1", "a0", "a-1", "1a", "a1b"})
    EXPECT_FALSE(chess_square(text)) << text;
  EXPECT_EQ(parse_size("9x2"), (Size{9, 2}));
  EXPECT_EQ(parse_size("9 × 2"), (Size{9, 2}));
  EXPECT_THAT(error_from([] { parse_size("0x2"); }), HasSubstr("no squares"));
  EXPECT_THAT(parse_cost_rule("==2"), testing::Pair("=", 2));
  EXPECT_THAT(parse_cost_rule(" =0.5"), testing::Pair(" ", 0.5));
  EXPECT_THAT(error_from([] { parse_cost_rule("r=-1"); }),
              HasSubstr("for 'r', the cost -1 is negative"));
}

}  // namespace
}  // namespace leaper::test
