#include "formats/drawings/pen.hpp"

#include <array>

#include "formats/strings.hpp"

namespace leaper::formats {
namespace {

struct BoxCharacters {
  std::u32string_view characters;
  Arms arms;
};

constexpr auto box_characters = std::to_array<BoxCharacters>({
    {U"─━═┄┅┈┉╌╍╼╾", arms_level},
    {U"│┃║┆┇┊┋╎╏╽╿", arms_upright},
    {U"┌┍┎┏╒╓╔╭", arm_down | arm_right},
    {U"┐┑┒┓╕╖╗╮", arm_down | arm_left},
    {U"└┕┖┗╘╙╚╰", arm_up | arm_right},
    {U"┘┙┚┛╛╜╝╯", arm_up | arm_left},
    {U"├┝┞┟┠┡┢┣╞╟╠", arms_upright | arm_right},
    {U"┤┥┦┧┨┩┪┫╡╢╣", arms_upright | arm_left},
    {U"┬┭┮┯┰┱┲┳╤╥╦", arms_level | arm_down},
    {U"┴┵┶┷┸┹┺┻╧╨╩", arms_level | arm_up},
    {U"┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬", arms_level | arms_upright},
    {U"╵╹", arm_up},
    {U"╷╻", arm_down},
    {U"╴╸", arm_left},
    {U"╶╺", arm_right},
});

constexpr char32_t first_box_character = U'─';
constexpr auto box_arms = [] {
  std::array<Arms, 128> arms{};
  for (const BoxCharacters& group : box_characters) {
    for (const char32_t c : group.characters) arms[c - first_box_character] = group.arms;
  }
  return arms;
}();

struct StrokeCount {
  StrokeCount(const Pen& pen, std::string_view line) {
    while (!line.empty()) {
      const char32_t c = take_character(line);
      const Arms arms = pen.arms_of(c);
      all_arms |= arms;
      strokes += arms != 0 ? 1 : 0;
      others += arms == 0 && !is_space(c) && c != U'\u00A0' ? 1 : 0;
      has_upright |= arms == arms_upright;
      has_level |= arms == arms_level;
    }
  }

  Arms all_arms = 0;
  std::int64_t strokes = 0;
  std::int64_t others = 0;
  bool has_upright = false;
  bool has_level = false;
};

}  // namespace

std::optional<Pen> Pen::of_top_line(std::string_view line) {
  // Most lines are rows of squares, and this tells them quickly.
  if (line.find('-') == npos && line.find('_') == npos && line.find('\xE2') == npos) return {};
  for (const Pen pen :
       {Pen(Kind::posts, '+'), Pen(Kind::posts, 'o'), Pen(Kind::box), Pen(Kind::underscores)}) {
    const StrokeCount count(pen, line);
    // A few other characters may mark an entrance.
    if (count.strokes < 2 || 2 * count.others >= count.strokes) continue;
    if (pen.post_ == 'o' && has_word(line)) continue;
    const auto uprights = static_cast<Arms>(count.all_arms & arms_upright);
    if (pen.kind_ == Kind::underscores && uprights == 0) return pen;
    if (pen.kind_ == Kind::box && uprights != 0 && (count.all_arms & arms_level) != 0) return pen;
    if (pen.kind_ == Kind::posts && uprights != 0 && count.has_level && !count.has_upright) {
      return pen;
    }
  }
  return std::nullopt;
}

Arms Pen::arms_of(char32_t character) const {
  if (kind_ == Kind::box) {
    const char32_t index = character - first_box_character;
    return index < box_arms.size() ? box_arms[index] : 0;
  }
  if (character == '|') return arms_upright;
  if (character == (kind_ == Kind::posts ? U'-' : U'_')) return arms_level;
  return kind_ == Kind::posts && character == post_ ? arms_level | arms_upright : 0;
}

bool Pen::draws_on(std::string_view line) const { return StrokeCount(*this, line).strokes > 0; }

bool Pen::has_upright(std::string_view line) const {
  const StrokeCount count(*this, line);
  return kind_ == Kind::box ? (count.all_arms & arm_up) != 0 : count.has_upright;
}

bool Pen::draws_wall_along(std::string_view line) const {
  const StrokeCount count(*this, line);
  return count.strokes > count.others && (count.all_arms & arms_level) != 0 &&
         (count.all_arms & arms_upright) != 0;
}

}  // namespace leaper::formats
