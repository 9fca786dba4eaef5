#include "index/sightlines.hpp"

namespace leaper::indexing {

Sightlines::Sightlines(std::int64_t width, bool is_octile, const Headings& legal,
                       const Headings& stops, const Effort& effort)
    : stops_(stops),
      forks_(is_octile ? std::vector<Fork>{{4, {0, 1}}, {5, {1, 2}}, {6, {2, 3}}, {7, {3, 0}}}
                       : std::vector<Fork>{{0, {1, 3}}, {2, {1, 3}}}),
      second_legs_(is_octile ? std::vector<unsigned>{0, 1, 2, 3} : std::vector<unsigned>{1, 3}) {
  const auto fill = [&](unsigned heading, const Poll& poll, auto leads_to_a_stop) {
    std::vector<std::uint32_t>& next = next_[heading];
    next.assign(legal.size(), none);
    const std::int64_t stride = compass[heading].dy * width + compass[heading].dx;
    for (std::size_t done = 0; done < legal.size(); ++done) {
      if (done % (1 << 20) == 0) poll();
      const std::size_t square = stride < 0 ? done : legal.size() - 1 - done;
      if ((legal[square] >> heading & 1) == 0) continue;
      const auto beyond = static_cast<std::uint32_t>(square + stride);
      const bool matters = (stops[beyond] >> heading & 1) != 0 || leads_to_a_stop(beyond);
      next[square] = matters ? beyond : next[beyond];
    }
  };
  effort.share_out(second_legs_.size(), [&](std::size_t, std::size_t leg, const Poll& poll) {
    fill(second_legs_[leg], poll, [](std::uint32_t) { return false; });
  });
  effort.share_out(forks_.size(), [&](std::size_t, std::size_t leg, const Poll& poll) {
    const Fork fork = forks_[leg];
    fill(fork.first, poll, [&](std::uint32_t bend) {
      return next_[fork.seconds[0]][bend] != none || next_[fork.seconds[1]][bend] != none;
    });
  });
}

}  // namespace leaper::indexing
