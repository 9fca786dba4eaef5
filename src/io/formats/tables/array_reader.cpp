#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <utility>

#include "formats/readers.hpp"
#include "formats/strings.hpp"
#include "formats/tables/array_rows.hpp"
#include "formats/text/passed_lines.hpp"

namespace leaper::formats {
namespace {

/// Receives a JSON document from the parser. The table is the document, or the one member of an
/// object that is an array of rows. The other members are treated as lines above a map.
class JsonTable final : public nlohmann::json::json_sax_t {
 public:
  explicit JsonTable(Location where) : where_(std::move(where)) {}

  bool null() override { return add("null"); }
  bool boolean(bool value) override { return add(value ? "1" : "0"); }
  bool number_integer(number_integer_t value) override { return add_integer(value); }
  bool number_unsigned(number_unsigned_t value) override { return add_integer(value); }
  bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
  bool string(string_t& text) override { return add(text, true); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (std::exchange(is_object, true) || rows.is_open()) {
      throw Error(
          "a JSON map is an array of rows, or an object that holds one; export a Tiled or "
          "LDtk layer as CSV",
          where_);
    }
    return true;
  }
  bool key(string_t& name) override {
    end_member();
    member_ = name + ':';
    has_members = true;
    return true;
  }
  bool end_object() override {
    end_member();
    if (!table_) throw Error("this JSON object holds no array of rows; add one", where_);
    rows = std::move(*table_);
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    return attempt([&] { rows.open(); });
  }
  bool end_array() override {
    return attempt([&] { rows.close(); });
  }
  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_position = position;
    return false;
  }

  ArrayRows rows;
  PassedLines members;
  bool is_object = false;
  bool has_members = false;
  std::size_t error_position = 0;

 private:
  template <class Integer>
  bool add_integer(Integer value) {
    const fmt::format_int digits(value);
    return add({digits.data(), digits.size()});
  }

  bool add(std::string_view text, bool is_string = false) {
    constexpr std::size_t longest_member = 200;
    if (is_object && member_.size() < longest_member) member_.append(" ").append(text);
    return !rows.is_open() || attempt([&] { rows.add(text, is_string); });
  }

  /// The parser does not say where it is. Outside an object, a fault is therefore left to the
  /// reader of printed arrays, which finds it again and gives its line and column.
  template <class Action>
  bool attempt(Action action) {
    try {
      action();
      return true;
    } catch (const Error& error) {
      if (is_object) throw error.at(where_);
      return false;
    }
  }

  void end_member() {
    if (rows.has_rows()) {
      if (table_) {
        throw Error("this JSON object holds two arrays of rows; keep only the map", where_);
      }
      table_ = std::move(rows);
    } else if (!member_.empty()) {
      members.add(member_, where_);
    }
    rows = {};
  }

  Location where_;
  std::string member_;
  std::optional<ArrayRows> table_;
};

}  // namespace

Map read_array(Input& input, const ReadOptions& options) {
  const std::size_t start = *find_array(sample_of(input), Legend(Format::text, options));
  const std::uint64_t end_of_titles = input.position() + start;
  PassedLines passed;
  for (; input.position() + input.line()->size() < end_of_titles; input.next_line()) {
    if (has_no_fields(*input.line())) continue;
    passed.add(*input.line(), input.at(input.line_number(), 1), true);
  }
  const auto offset = static_cast<std::size_t>(end_of_titles - input.position());
  const std::string_view text = input.peek(SIZE_MAX);
  const auto locate = [&](std::size_t position) {
    Location where = input.at(input.line_number(), 1);
    for (std::string_view before = text.substr(0, position); !before.empty();) {
      const std::size_t size = before.size();
      const std::string_view line = take_line(before);
      where.line += line.size() < size ? 1 : 0;
      where.column = line.size() < size ? 1 : count_characters(line) + 1;
    }
    return where;
  };
  if (const std::size_t bad = find_bad_byte(text); bad != npos)
    throw bad_byte(text[bad], locate(bad));

  JsonTable json(input.at(0));
  const bool is_json = nlohmann::json::sax_parse(text.begin() + offset, text.end(), &json);
  if (!is_json && json.has_members) {
    throw Error("this is not valid JSON; correct it", locate(offset + json.error_position - 1));
  }
  // Only its line breaks show whether an array with no arrays in it is one row or several.
  const ArrayRows rows = is_json && json.rows.has_rows() ? std::move(json.rows)
                                                         : read_printed_array(text, offset, locate);
  Map map = rows.to_map(input.source().name, options);
  const Size size{map.grid.width(), map.grid.height()};
  const Legend legend(map.format, options);
  passed.account_for(size, legend, options, map.notes);
  if (is_json) json.members.account_for(size, legend, options, map.notes);
  return map;
}

}  // namespace leaper::formats
