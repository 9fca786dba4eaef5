// The only file of the program that includes nlohmann-json, which is slow to compile.

#include "json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "console.hpp"
#include "leaper/route.hpp"

namespace leaper::cli {
namespace {

/// In ASCII alone, so that no control character is left for a terminal.
std::string dump(const nlohmann::json& value) {
  return value.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace

Json::Json(std::nullptr_t) : text_(dump(nullptr)) {}
Json::Json(bool value) : text_(dump(value)) {}
Json::Json(std::string_view text) : text_(dump(std::string(text))) {}
Json::Json(const std::vector<std::string>& texts) : text_(dump(texts)) {}
Json::Json(Square square) : text_(dump({square.x, square.y})) {}
Json::Json(double number)
    : text_(std::isfinite(number) && number == std::floor(number) ? format_cost(number)
                                                                  : dump(number)) {}

Json Json::number(std::string digits) {
  Json json;
  json.text_ = std::move(digits);
  return json;
}

Json Json::cost(double cost) { return cost < 0 ? Json(nullptr) : Json(cost); }

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json;
  json.text_ = "{}";
  for (const auto& [name, value] : members) json.add(name, value);
  return json;
}

Json& Json::add(std::string_view name, const Json& value) {
  text_ = text_before(name) + value.text_ + '}';
  return *this;
}

std::string Json::text_before(std::string_view name) const {
  std::string text = text_;
  text.pop_back();
  if (text != "{") text += ',';
  return text + Json(name).text_ + ':';
}

void print_json(const Json& value) {
  print(value.text());
  print('\n');
}

}  // namespace leaper::cli
