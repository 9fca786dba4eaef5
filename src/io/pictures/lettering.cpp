#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

/// A character as pen strokes, parted by spaces. A point is two hex digits, x and y. Capitals reach
/// from y = 1 down to the baseline at b; small letters start at 4, and tails end at e.
/// After ~ come the control point and the end of a quadratic curve.
struct Glyph {
  char character;
  int width;
  std::string_view strokes;
};

constexpr std::array<Glyph, 69> glyphs{{
    {'a', 6, "1434~64676b 6737~0709~0b3b~5b69"},
    {'b', 6, "010b 34~646768~6b3b~0b0807~0434"},
    {'c', 5, "5434~040708~0b3b5b"},
    {'d', 6, "616b 34~646768~6b3b~0b0807~0434"},
    {'e', 6, "0767~6434~040708~0b3b5b"},
    {'f', 4, "4131~11131b 0444"},
    {'g', 6, "646b~6e3e1e 34~6467~6a3a~0a07~0434"},
    {'h', 6, "010b 07~0434~64676b"},
    {'i', 0, "040b 01"},
    {'j', 2, "242c~2e0e 21"},
    {'k', 5, "010b 5408 275b"},
    {'l', 0, "010b"},
    {'m', 8, "040b 06~0424~44464b 46~4464~84868b"},
    {'n', 6, "040b 07~0434~64676b"},
    {'o', 6, "34~646768~6b3b~0b0807~0434"},
    {'p', 6, "040e 34~646768~6b3b~0b0807~0434"},
    {'q', 6, "646e 34~646768~6b3b~0b0807~0434"},
    {'r', 4, "040b 07~043444"},
    {'s', 5, "4424~0406~0727~5859~5b3b0b"},
    {'t', 4, "1219~1b3b4b 0444"},
    {'u', 6, "0408~0b3b~6b68 646b"},
    {'v', 6, "043b64"},
    {'w', 8, "042b456b84"},
    {'x', 6, "046b 640b"},
    {'y', 6, "043b 643b~2e0e"},
    {'z', 5, "04540b5b"},
    {'0', 6, "31~616567~6b3b~0b0705~0131"},
    {'1', 6, "13313b 1b5b"},
    {'2', 6, "02~1131~6164~65470b6b"},
    {'3', 6, "02~1131~6163~663626 36~6668~6b3b~1b0a"},
    {'4', 6, "5b510868"},
    {'5', 6, "61110535~6568~6b3b~1b0a"},
    {'6', 6, "5141~010608~0b3b~6b68~6535~0508"},
    {'7', 6, "01612b"},
    {'8', 6, "31~6163~6636~0603~0131 36~6668~6b3b~0b08~0636"},
    {'9', 6, "1b2b~6b6664~6131~0104~0737~6764"},
    {'A', 6, "0b316b 1858"},
    {'B', 6, "010b3b~6b68~663606 36~5653~513101"},
    {'C', 6, "62~5131~010507~0b3b~5b6a"},
    {'D', 6, "010b2b~6b6765~612101"},
    {'E', 6, "61010b6b 0656"},
    {'F', 6, "61010b 0656"},
    {'G', 6, "62~5131~010507~0b3b~6b6737"},
    {'H', 6, "010b 616b 0666"},
    {'I', 4, "0141 212b 0b4b"},
    {'J', 5, "5158~5b2b~0b09"},
    {'K', 6, "010b 6107 256b"},
    {'L', 6, "010b6b"},
    {'M', 8, "0b0148818b"},
    {'N', 6, "0b016b61"},
    {'O', 8, "41~8186~8b4b~0b06~0141"},
    {'P', 6, "0b0131~6164~673707"},
    {'Q', 8, "41~8186~8b4b~0b06~0141 588c"},
    {'R', 6, "0b0131~6164~673707 376b"},
    {'T', 6, "0161 313b"},
    {'U', 6, "0108~0b3b~6b6861"},
    {'V', 6, "013b61"},
    {'W', 8, "012b446b81"},
    {'X', 6, "016b 610b"},
    {'Y', 6, "013661 363b"},
    {'Z', 6, "01610b6b"},
    {'S', 6, "62~5131~0103~0536~6769~6b3b~1b0a"},
    {',', 1, "1a0d"},
    {'.', 1, "0b1b"},
    {':', 1, "0515 0b1b"},
    {';', 1, "0515 1a0d"},
    {'-', 4, "0747"},
    {'+', 6, "0767 343a"},
    {' ', 2, ""},
}};

/// In the glyphs' units: the space between two, and the size of the type.
constexpr double letter_gap = 2.4;
constexpr double type_size = 14.5;

const Glyph& glyph_of(char character) {
  return *std::find_if(glyphs.begin(), glyphs.end() - 1,
                       [&](const Glyph& glyph) { return glyph.character == character; });
}

/// One stroke of a glyph whose point 0,0 is at `origin`.
std::vector<Spot> pen_points(std::string_view code, Spot origin, double unit) {
  const auto next_point = [&] {
    const auto digit = [](char c) { return c <= '9' ? c - '0' : c - 'a' + 10; };
    const Spot point{origin.x + digit(code[0]) * unit, origin.y + digit(code[1]) * unit};
    code.remove_prefix(2);
    return point;
  };
  std::vector<Spot> points{next_point()};
  while (!code.empty()) {
    if (code.front() != '~') {
      points.push_back(next_point());
      continue;
    }
    code.remove_prefix(1);
    const Spot from = points.back();
    const Spot control = next_point();
    const Spot to = next_point();
    for (const double t : {0.2, 0.4, 0.6, 0.8, 1.0}) {
      const auto curve = [t](double a, double b, double c) {
        return (1 - t) * (1 - t) * a + 2 * t * (1 - t) * b + t * t * c;
      };
      points.push_back({curve(from.x, control.x, to.x), curve(from.y, control.y, to.y)});
    }
  }
  return points;
}

}  // namespace

std::vector<Stroke> lettering(const Label& label) {
  const double unit = label.size / type_size;
  double width = -letter_gap;
  for (const char character : label.text) width += glyph_of(character).width + letter_gap;
  Spot origin{label.spot.x - static_cast<int>(label.align) * width * unit / 2,
              label.spot.y - 6 * unit};

  std::vector<Stroke> strokes;
  for (const char character : label.text) {
    const Glyph& glyph = glyph_of(character);
    for (std::string_view code = glyph.strokes; !code.empty();) {
      const std::string_view stroke = code.substr(0, code.find(' '));
      strokes.push_back({pen_points(stroke, origin, unit), 1.35 * unit, label.colour});
      code.remove_prefix(std::min(stroke.size() + 1, code.size()));
    }
    origin.x += (glyph.width + letter_gap) * unit;
  }
  return strokes;
}

}  // namespace leaper::pictures
