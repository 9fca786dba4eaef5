#include <fmt/format.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/images/colour.hpp"
#include "formats/images/decoders.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"

// The meaning of each key follows the map server of Nav2 Jazzy (nav2_map_server/src/map_io.cpp).

namespace leaper::formats {
namespace {

/// What each grey of a ROS map's image stands for.
struct Shades {
  /// Terrain::open, wall or unknown.
  std::array<Terrain, 256> terrain{};
  /// Otherwise a pixel that is not opaque is seen against white.
  bool transparent_is_unknown = true;
};

/// Turns a ROS map's image into a map as its rows arrive. As in ROS, the rows count as they are
/// stored, whatever orientation the file asks of a viewer.
class OccupancyGrid final : public PixelSink {
 public:
  OccupancyGrid(const Shades& shades, const ReadOptions& options)
      : shades_(shades), unknown_is_open_(options.unknown_is_open) {
    if (options.keep_appearance) image_.emplace();
  }

  void begin(std::int64_t width, std::int64_t height, int channels) override {
    width_ = width;
    height_ = height;
    channels_ = channels;
    row_.resize(static_cast<std::size_t>(width));
    if (image_) *image_ = {width, height, channels < 3 ? 1 : 3};
  }

  void add_row(std::span<const std::uint8_t> pixels) override {
    if (channels_ > 1 || image_) flatten_row(pixels, channels_, row_);
    if (image_) append_colours(row_, image_->channels, image_->pixels);

    const bool heeds_alpha = shades_.transparent_is_unknown && channels_ % 2 == 0;
    const auto terrain_at = [&](std::size_t x) {
      if (channels_ == 1) return shades_.terrain[pixels[x]];
      if (heeds_alpha && pixels[(x + 1) * channels_ - 1] < 255) return Terrain::unknown;
      return shades_.terrain[row_[x].grey()];
    };
    for (std::size_t first = 0; first < row_.size(); first += 64) {
      std::uint64_t open = 0;
      std::uint64_t unknown = 0;
      for (std::size_t x = std::min(first + 64, row_.size()); x-- > first;) {
        const Terrain terrain = terrain_at(x);
        open = open * 2 + static_cast<std::uint64_t>(terrain == Terrain::open);
        unknown = unknown * 2 + static_cast<std::uint64_t>(terrain == Terrain::unknown);
      }
      open_.push_back(unknown_is_open_ ? open | unknown : open);
      unknown_.push_back(unknown);
    }
  }

  Map finish() && {
    Map map{Grid::from_bits(width_, height_, std::move(open_))};
    map.image = std::move(image_);
    map.unknown = SquareSet(width_, std::move(unknown_));
    return map;
  }

 private:
  Shades shades_;
  bool unknown_is_open_;
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  int channels_ = 1;
  std::vector<std::uint64_t> open_;
  std::vector<std::uint64_t> unknown_;
  std::optional<Image> image_;
  std::vector<Colour> row_;
};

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
    throw refusal(input_.at(1, 1),
                  "'{}' is missing; a ROS map gives image, resolution, origin, negate, "
                  "occupied_thresh and free_thresh",
                  key);
  }

  /// Notes each key that the map server does not read either.
  void note_other_keys(std::vector<std::string>& notes) const {
    constexpr std::string_view known =
        "image resolution origin negate occupied_thresh free_thresh mode";
    std::string others;
    for (const auto& entry : root_) {
      const std::string& key = entry.first.Scalar();
      if (is_among(lower_case(key), known)) continue;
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
      throw refusal(input_.at(0), "a ROS map's YAML is past the limit of {} bytes", max_bytes);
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
