// Adds to Cairo's SVG what Cairo has no call for.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>

#include "pictures/page.hpp"

namespace leaper::pictures {
namespace {

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool is_markup = c == '<' || c == '>' || c == '&';
    escaped += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return escaped;
}

/// Renames each id to the prefix and a number, where it is defined and where it is used.
std::string with_ids_renamed(std::string_view svg, std::string_view prefix) {
  std::map<std::string_view, std::size_t> numbers;
  std::string renamed;
  std::size_t copied = 0;
  for (std::size_t i = svg.find_first_of("\"#"); i != std::string_view::npos;
       i = svg.find_first_of("\"#", i + 1)) {
    const std::string_view before = svg.substr(0, i + 1);
    if (!before.ends_with(" id=\"") && !before.ends_with("href=\"#") &&
        !before.ends_with("url(#")) {
      continue;
    }
    const std::string_view id = svg.substr(i + 1, svg.find_first_of("\")", i + 1) - i - 1);
    const std::size_t number = numbers.try_emplace(id, numbers.size()).first->second;
    renamed += fmt::format("{}{}{}", before.substr(copied), prefix, number);
    copied = before.size() + id.size();
  }
  return renamed.append(svg.substr(copied));
}

}  // namespace

std::string finish_svg(std::string svg, const std::string& title) {
  svg.erase(0, svg.find("<svg"));

  // Cairo's ids depend on what the process drew before, and yet repeat from file to file. These
  // depend on the picture alone, so two pictures in one web page do not use each other's letters.
  svg = with_ids_renamed(svg, "");
  svg = with_ids_renamed(svg, fmt::format("p{:x}-", std::hash<std::string>{}(svg)&0xffffffff));

  // Browsers know the style, and other viewers the attribute. Both keep an enlarged image sharp.
  return svg.replace(svg.find('>'), 1,
                     fmt::format(R"( role="img" image-rendering="optimizeSpeed")"
                                 R"( style="image-rendering:pixelated">)"
                                 "\n<title>{}</title>",
                                 xml_escaped(title)));
}

}  // namespace leaper::pictures
