#include "formats/images/tones.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <vector>

// docs/pictures.md states these rules and their numbers.

namespace leaper::formats {
namespace {

/// Colours that are nearer than this look alike.
constexpr int visible_distance = 16;
/// A colour with this much chroma may be a mark, and not the floor or a wall.
constexpr int marking_chroma = 48;

/// Colours that look alike, and the number of pixels that have them.
struct Tone {
  Colour colour;
  std::int64_t pixels = 0;
};

/// The pixels by colour. Each grey has its own bin, and other colours share one by their top bits.
class ColourHistogram {
 public:
  explicit ColourHistogram(const Bitmap& bitmap) {
    std::vector<ColourSum> sums(256 + 4096);
    bitmap.count_colours([&](Colour colour, std::int64_t count) {
      const int coarse = colour.red() / 16 * 256 + colour.green() / 16 * 16 + colour.blue() / 16;
      sums[colour.is_grey() ? colour.blue() : 256 + coarse].add(colour, count);
    });
    for (const ColourSum& sum : sums) {
      if (sum.count() > 0) bins_.push_back({sum.mean(), sum.count()});
    }
    std::stable_sort(bins_.begin(), bins_.end(), is_commoner);
  }

  /// The commonest first.
  const std::vector<Tone>& bins() const { return bins_; }
  /// If so, every colour is there by design, and none is noise.
  bool has_few_colours() const { return bins_.size() <= 32; }

  template <class Test>
  ColourSum sum_where(Test test) const {
    ColourSum sum;
    for (const Tone& bin : bins_) {
      if (test(bin.colour)) sum.add(bin.colour, bin.pixels);
    }
    return sum;
  }
  std::int64_t count_of_grey(int grey) const {
    return sum_where([&](Colour colour) { return colour == Colour::of_grey(grey); }).count();
  }

  /// Each bin joins the first commoner one that it looks like. The commonest tone comes first.
  std::vector<Tone> tones() const {
    std::vector<Tone> tones;
    for (const Tone& bin : bins_) {
      const auto alike = std::find_if(tones.begin(), tones.end(), [&](const Tone& tone) {
        return tone.colour.distance_to(bin.colour) < visible_distance;
      });
      if (alike == tones.end()) {
        tones.push_back(bin);
      } else {
        alike->pixels += bin.pixels;
      }
    }
    std::stable_sort(tones.begin(), tones.end(), is_commoner);
    return tones;
  }

  /// A threshold to try: halfway between the means of its two sides (Ridler and Calvard, 1978).
  int likely_threshold() const {
    int threshold = sum_where([](Colour /*any*/) { return true; }).mean().grey();
    for (int round = 0; round < 16; ++round) {
      const ColourSum dark = sum_where([&](Colour colour) { return colour.grey() < threshold; });
      const ColourSum light = sum_where([&](Colour colour) { return colour.grey() >= threshold; });
      if (dark.count() > 0 && light.count() > 0) {
        threshold = threshold_between(dark.mean(), light.mean());
      } else if (dark.count() == 0 && threshold < 255) {
        ++threshold;
      }
    }
    return threshold;
  }

 private:
  static bool is_commoner(const Tone& a, const Tone& b) { return a.pixels > b.pixels; }

  std::vector<Tone> bins_;
};

class ToneFinder {
 public:
  ToneFinder(const Bitmap& bitmap, const ReadOptions& options, const Location& where)
      : bitmap_(bitmap), options_(options), where_(where), histogram_(bitmap) {}

  Tones find() {
    const ColourSum near_unknown = histogram_.sum_where([](Colour colour) {
      return colour.distance_to(Colour::of_grey(unknown_space_grey)) < visible_distance;
    });
    found_.has_unknown_space =
        !options_.invert && 2 * histogram_.count_of_grey(unknown_space_grey) > near_unknown.count();
    // Unknown space can be most of a robot's map, so shares are taken of the rest.
    std::erase_if(tones_, [&](const Tone& tone) { return found_.is_unknown(tone.colour); });
    for (const Tone& tone : tones_) known_pixels_ += tone.pixels;

    if (options_.threshold) {
      found_.floor = commonest(true).value_or(Colour::of_grey(options_.invert ? 0 : 255));
    } else if (!read_as_mask() && !read_unknown_as_floor()) {
      choose_floor();
      measure_from_floor();
    }
    found_.wall = commonest(false);
    if (!options_.threshold) check_something_shows();
    return found_;
  }

 private:
  /// How much a colour is like a floor: its grey, or the opposite under --invert.
  int lightness(Colour colour) const {
    return options_.invert ? 255 - colour.grey() : colour.grey();
  }
  bool is_main(const Tone& tone) const { return 20 * tone.pixels >= known_pixels_; }

  /// Whether a tone stands out from those beside it, as one step of a gradient does not.
  bool is_flat(const Tone& tone) const {
    const auto within = [&](int distance) {
      const auto is_near = [&](Colour colour) {
        return colour.distance_to(tone.colour) < distance;
      };
      return histogram_.sum_where(is_near).count();
    };
    return histogram_.has_few_colours() ||
           3 * within(visible_distance) >= 2 * within(2 * visible_distance);
  }

  std::optional<Colour> commonest(bool of_floor) const {
    for (const Tone& tone : tones_) {
      if (found_.is_floor(tone.colour) == of_floor) return tone.colour;
    }
    return std::nullopt;
  }

  [[noreturn]] void refuse(std::string_view cause, int threshold) const {
    throw refusal(where_, "{}; pass --threshold {}, or another grey at which {}", cause, threshold,
                  options_.invert ? "walls begin" : "the floor begins");
  }
  [[noreturn]] void refuse_as_indistinct() const {
    refuse("this picture has no distinct tones for floor and walls", histogram_.likely_threshold());
  }

  /// A program's mask of 0 and 1 looks black, but its two values are exact.
  bool read_as_mask() {
    const std::vector<Tone>& bins = histogram_.bins();
    if (bins.size() != 2 || histogram_.count_of_grey(0) == 0 || tones_.size() != 1) return false;
    if (found_.has_unknown_space) return false;
    const bool first_is_floor = lightness(bins[0].colour) > lightness(bins[1].colour);
    found_.floor = bins[first_is_floor ? 0 : 1].colour;
    return true;
  }

  /// With nothing lighter in the picture, grey 205 may just be the colour of its floor.
  bool read_unknown_as_floor() {
    const auto is_lighter = [](const Tone& tone) {
      return tone.colour.grey() > unknown_space_grey && tone.colour.chroma() < marking_chroma;
    };
    if (!found_.has_unknown_space || std::any_of(tones_.begin(), tones_.end(), is_lighter)) {
      return false;
    }
    if (20 * histogram_.count_of_grey(unknown_space_grey) < bitmap_.area()) return false;
    if (!options_.unknown_is_open) {
      throw refusal(
          where_,
          "the lightest tone here is grey 205, which on a robot's map is unknown space; if it is "
          "the floor, pass --unknown open");
    }
    found_.floor = Colour::of_grey(unknown_space_grey);
    measure_from_floor();
    return true;
  }

  void choose_floor() {
    // Flat tones cover most of a drawing, and little of a photograph.
    std::vector<Tone> main;
    std::int64_t flat = 0;
    for (const Tone& tone : tones_) {
      if (is_main(tone)) main.push_back(tone);
      if (is_main(tone) && is_flat(tone)) flat += tone.pixels;
    }
    if (main.empty() || 3 * flat < 2 * known_pixels_) refuse_as_indistinct();

    // Of the lightest tones the commonest is the floor, and the others are tints that JPEG adds.
    int most = 0;
    for (const Tone& tone : main) most = std::max(most, lightness(tone.colour));
    std::erase_if(
        main, [&](const Tone& tone) { return lightness(tone.colour) <= most - visible_distance; });
    found_.floor = main.front().colour;
    for (const Tone& tone : main) {
      if (tone.colour.distance_to(found_.floor) < 128) continue;
      throw Error("two of this picture's main colours are equally light; paint its floor white",
                  where_);
    }
    check_nothing_is_lighter();
  }

  /// Thin light lines on a dark ground may be walls or paths.
  void check_nothing_is_lighter() const {
    const ColourSum lighter = histogram_.sum_where([&](Colour colour) {
      return lightness(colour) > lightness(found_.floor) + 2 * visible_distance;
    });
    const std::int64_t others = histogram_
                                    .sum_where([&](Colour colour) {
                                      return colour.distance_to(found_.floor) >= visible_distance;
                                    })
                                    .count();
    const bool are_marks = lighter.mean().chroma() >= marking_chroma;
    if (lighter.count() == 0 ||
        (2 * lighter.count() < others && (are_marks || 200 * lighter.count() < known_pixels_))) {
      return;
    }
    const int threshold = threshold_between(lighter.mean(), found_.floor);
    if (options_.invert) refuse("the darkest tone covers little of this picture", threshold);
    throw refusal(where_,
                  "the lightest tone covers little of this picture; pass --invert if it "
                  "is the walls, or --threshold {} if it is the floor",
                  threshold);
  }

  /// How far the walls are from the floor. Coloured marks and stray pixels do not count.
  int contrast() const {
    std::int64_t others = 0;
    int furthest = 0;
    std::array<std::int64_t, 256> dull{};
    for (const Tone& tone : tones_) {
      const int distance = tone.colour.distance_to(found_.floor);
      if (distance < visible_distance) continue;
      // The commonest tone after the floor's is the walls', even if it is coloured.
      if (others == 0 || is_main(tone) || tone.colour.chroma() < marking_chroma) {
        dull[distance] += tone.pixels;
      }
      others += tone.pixels;
      furthest = std::max(furthest, distance);
    }
    std::int64_t beyond = 0;
    for (int distance = furthest; distance > 0; --distance) {
      beyond += dull[distance];
      if (50 * beyond >= others) return distance;
    }
    return furthest;
  }

  /// Sets the tolerance. Smoothing and JPEG spread the floor's tone, so it reaches a third of the
  /// way to the walls, or half if they are faint, unless another tone lies before that.
  void measure_from_floor() {
    const int to_walls = contrast();
    if (!histogram_.has_few_colours()) {
      found_.tint_limit = std::min(std::max(to_walls / 2, 24), to_walls * 2 / 3);
    }
    constexpr int band = 8;
    std::array<std::int64_t, 256 / band> bands{};
    bitmap_.count_colours([&](Colour colour, std::int64_t count) {
      const int distance = found_.is_tint(colour) ? std::abs(colour.grey() - found_.floor.grey())
                                                  : colour.distance_to(found_.floor);
      bands[distance / band] += count;
    });
    const int reach = std::max(
        {to_walls / 3, std::min(to_walls / 2, 2 * visible_distance), visible_distance - 1});
    found_.tolerance = reach;
    found_.pale_limit = to_walls * 3 / 8;

    // Another tone shows as a rise after a valley. In a picture of few colours one pixel is enough.
    const std::int64_t noise = histogram_.has_few_colours() ? 0 : bitmap_.area() / 2000;
    int valley = 1;
    for (int index = 2; index * band <= 2 * reach; ++index) {
      if (bands[index] > 2 * bands[valley] + noise) {
        found_.tolerance = std::min(reach, std::max((valley + 1) * band - 1, index * band / 2));
        break;
      }
      if (bands[index] < bands[valley]) valley = index;
    }

    const auto within = [&](int distance) {
      return std::accumulate(bands.begin(), bands.begin() + distance / band + 1, std::int64_t{0});
    };
    if (3 * within(visible_distance - 1) < 2 * within(found_.tolerance)) refuse_as_indistinct();
  }

  /// A picture without walls is an empty field only if it is plainly that.
  void check_something_shows() const {
    const auto is_dull_wall = [&](const Tone& tone) {
      return !found_.is_floor(tone.colour) && tone.colour.chroma() < marking_chroma;
    };
    if (bitmap_.has_white_on_clear() && !std::any_of(tones_.begin(), tones_.end(), is_dull_wall) &&
        std::count_if(tones_.begin(), tones_.end(), [&](auto& tone) { return is_main(tone); }) <
            2) {
      throw Error(
          "this picture is white on a transparent ground, so no walls show; save it with a dark "
          "background",
          where_);
    }
    if (found_.wall || found_.has_unknown_space || found_.tolerance == 0) return;
    if (histogram_.bins().size() > 1) {
      refuse("this picture's tones are too alike to tell floor from walls",
             histogram_.likely_threshold());
    }
    if (lightness(found_.floor) < 128) {
      refuse("this picture is all of one tone, which is that of a wall",
             options_.invert ? 255 : found_.floor.grey());
    }
  }

  const Bitmap& bitmap_;
  const ReadOptions& options_;
  const Location& where_;
  ColourHistogram histogram_;
  std::vector<Tone> tones_ = histogram_.tones();
  std::int64_t known_pixels_ = 0;
  Tones found_{.floor = {}, .threshold = options_.threshold, .invert = options_.invert};
};

}  // namespace

bool Tones::is_unknown(Colour colour) const {
  return has_unknown_space &&
         colour.distance_to(Colour::of_grey(unknown_space_grey)) < visible_distance;
}

bool Tones::is_tint(Colour colour) const {
  return colour.distance_to(floor) <= tint_limit &&
         std::abs(colour.grey() - floor.grey()) < visible_distance;
}

bool Tones::is_floor(Colour colour) const {
  if (is_unknown(colour)) return false;
  if (threshold) return (colour.grey() >= *threshold) != invert;
  return colour.distance_to(floor) <= tolerance || is_tint(colour);
}

bool Tones::is_pale(Colour colour) const {
  return !is_floor(colour) && !is_unknown(colour) && colour.distance_to(floor) <= pale_limit;
}

int Tones::as_threshold() const {
  return std::max(threshold_between(floor, wall.value_or(Colour())), floor.grey() - tolerance);
}

Tones find_tones(const Bitmap& bitmap, const ReadOptions& options, const Location& where) {
  return ToneFinder(bitmap, options, where).find();
}

int threshold_between(Colour one, Colour other) { return (one.grey() + other.grey() + 1) / 2; }

}  // namespace leaper::formats
