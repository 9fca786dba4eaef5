#include <fmt/format.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/readers.hpp"
#include "formats/robots/occupancy.hpp"
#include "formats/strings.hpp"

// The meaning of each key follows the map server of Nav2 Jazzy (nav2_map_server/src/map_io.cpp).

namespace leaper::formats {
namespace {

class Description {
 public:
  explicit Description(Input& input) : input_(input), root_(load()) {
    if (!root_.IsMap()) fail(root_, "a ROS map is a list of keys, such as 'image: map.pgm'");
  }

  [[noreturn]] void fail(const YAML::Node& node, const std::string& cause) const {
    throw Error(cause, place_of(node.Mark()));
  }

  Location place_of(const YAML::Mark& mark) const {
    return input_.at(mark.line + 1, mark.column + 1);
  }

  /// YAML forbids a repeated key, but parsers take one of its values without a word.
  std::optional<YAML::Node> find(std::string_view key) const {
    std::optional<YAML::Node> found;
    for (const auto& entry : root_) {
      if (!entry.first.IsScalar() || lower_case(entry.first.Scalar()) != key) continue;
      if (found) fail(entry.first, fmt::format("'{}' is given twice; keep one", key));
      if (entry.second.IsNull()) fail(entry.first, fmt::format("'{}' has no value", key));
      found.emplace(entry.second);
    }
    return found;
  }

  YAML::Node operator[](std::string_view key) const {
    if (const auto node = find(key)) return *node;
    throw Error(fmt::format("'{}' is missing; a ROS map gives image, resolution, origin, negate, "
                            "occupied_thresh and free_thresh",
                            key),
                input_.at(1, 1));
  }

  /// Notes each key that the map server does not read either.
  void note_other_keys(std::vector<std::string>& notes) const {
    constexpr std::array<std::string_view, 7> known{
        "image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"};
    std::string others;
    for (const auto& entry : root_) {
      const std::string& key = entry.first.Scalar();
      if (std::find(known.begin(), known.end(), lower_case(key)) != known.end()) continue;
      others.append(others.empty() ? "" : ", ").append(quote(key));
    }
    if (!others.empty()) notes.push_back("these keys are passed over, as by ROS: " + others);
  }

  double number(const YAML::Node& node, std::string_view key, double least, double most) const {
    const auto value = to_number(trim(node.Scalar()));
    if (value && *value >= least && *value <= most) return *value;
    fail(node, fmt::format("'{}' must be a number from {} to {}, not {}", key, least, most,
                           quote(node.Scalar())));
  }

 private:
  YAML::Node load() const {
    // A description has a few hundred bytes. The limits bound the parser's time and its stack.
    constexpr std::size_t max_bytes = std::size_t{1} << 16;
    if (input_.peek(max_bytes + 1).size() > max_bytes) {
      throw Error(fmt::format("a ROS map's YAML is past the limit of {} bytes", max_bytes),
                  input_.at(0));
    }
    std::string lines;
    for (; input_.line(); input_.next_line()) lines.append(*input_.line()).append("\n");
    try {
      return YAML::Load(lines);
    } catch (const YAML::ParserException& error) {
      const bool deep = dynamic_cast<const YAML::DeepRecursion*>(&error) != nullptr;
      throw Error(deep ? "the YAML is nested too deeply for a ROS map"
                       : "this is not valid YAML: " + quote(error.msg),
                  place_of(error.mark));
    }
  }

  Input& input_;
  YAML::Node root_;
};

Frame read_frame(const Description& yaml, std::vector<std::string>& notes) {
  constexpr double far = 1e9;
  const YAML::Node origin = yaml["origin"];
  if (!origin.IsSequence() || origin.size() != 3) {
    yaml.fail(origin, "'origin' must be three numbers: [x, y, yaw]");
  }
  const auto part = [&](int index) { return yaml.number(origin[index], "origin", -far, far); };
  // Old map savers wrote this for a map whose orientation was never set.
  const std::string yaw = lower_case(trim(origin[2].Scalar()));
  const bool has_no_yaw = yaw == "nan" || yaw == "-nan" || yaw == ".nan";
  if (has_no_yaw) notes.push_back(fmt::format("the origin's yaw is {}, and is taken as 0", yaw));
  return {yaml.number(yaml["resolution"], "resolution", 1 / far, far),
          {part(0), part(1)},
          has_no_yaw ? 0 : part(2)};
}

bool read_negate(const Description& yaml) {
  const YAML::Node node = yaml["negate"];
  if (const auto number = to_integer(trim(node.Scalar()))) return *number != 0;
  bool negate = false;
  if (!YAML::convert<bool>::decode(node, negate)) {
    yaml.fail(node, "'negate' must be 0, 1, true or false, not " + quote(node.Scalar()));
  }
  return negate;
}

std::string read_mode(const Description& yaml) {
  const auto node = yaml.find("mode");
  if (!node) return "trinary";
  std::string mode = lower_case(trim(node->Scalar()));
  if (mode != "trinary" && mode != "scale" && mode != "raw") {
    yaml.fail(*node, "'mode' must be trinary, scale or raw, not " + quote(node->Scalar()));
  }
  return mode;
}

Shades read_shades(const Description& yaml, const std::string& mode) {
  const bool negate = read_negate(yaml);
  const double occupied = yaml.number(yaml["occupied_thresh"], "occupied_thresh", 0, 1);
  const double free = yaml.number(yaml["free_thresh"], "free_thresh", 0, 1);
  if (free > occupied && mode != "raw") {
    yaml.fail(yaml["free_thresh"], "'free_thresh' is above 'occupied_thresh'; are they swapped?");
  }

  const auto terrain_of = [&](int shade) {
    if (mode == "raw" && shade > 100) return Terrain::unknown;
    if (mode == "raw") return shade == 100 ? Terrain::wall : Terrain::open;
    const double occupancy = (negate ? shade : 255 - shade) / 255.0;
    if (occupancy <= free) return Terrain::open;
    if (occupancy >= occupied) return Terrain::wall;
    return mode == "scale" ? Terrain::open : Terrain::unknown;
  };
  Shades shades{.transparent_is_unknown = mode != "raw"};
  for (int shade = 0; shade < 256; ++shade) shades.terrain[shade] = terrain_of(shade);
  // Map savers write this grey for unknown space, even beside a free_thresh that makes it free.
  Terrain& saved_as_unknown = shades.terrain[unknown_space_grey];
  if (!negate && saved_as_unknown == Terrain::open) saved_as_unknown = Terrain::unknown;
  return shades;
}

Source open_image(const Description& yaml, const std::filesystem::path& yaml_path) {
  const YAML::Node node = yaml["image"];
  const std::string& name = node.Scalar();
  if (name.empty() || name.find('\0') != npos) {
    yaml.fail(node, "'image' must name an image, such as map.pgm");
  }
  const std::filesystem::path path = yaml_path.parent_path() / name;
  try {
    return Source::file(path);
  } catch (const Error& error) {
    throw Error(fmt::format("the image {} {}; its path counts from the {}", quote(name),
                            error.cause(), yaml_path.empty() ? "current folder" : "YAML's folder"),
                yaml.place_of(node.Mark()), error.code());
  }
}

}  // namespace

Map read_ros(Input& input, const ReadOptions& options) {
  const Description yaml(input);
  std::vector<std::string> notes;
  yaml.note_other_keys(notes);
  Frame frame = read_frame(yaml, notes);
  OccupancyGrid pixels(read_shades(yaml, read_mode(yaml)), options);
  Input image(open_image(yaml, input.source().path));
  decode_image(image, pixels);

  Map map = std::move(pixels).finish();
  frame.rows = map.grid.height();
  map.frame = frame;
  map.format = Format::ros;
  map.moves = Moves::octile();
  map.notes = std::move(notes);
  map.files = {image.source().path};
  return map;
}

}  // namespace leaper::formats
