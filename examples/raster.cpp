// Travel over a cost raster, as in a GIS: the costs between depots, and which depot serves where.

#include <iostream>
#include <leaper/leaper.hpp>

int main() try {
  leaper::Map hills = leaper::read_map("hills.asc");
  hills.moves = leaper::Moves::octile().with(leaper::StepCost::mean);
  const std::vector<leaper::Square> depots{{0, 0}, {7, 0}};

  const std::vector<double> costs = leaper::BatchSolver(hills).matrix(depots, depots);
  std::cout << "between the depots: " << costs[1] << '\n';

  const leaper::Field areas(hills, depots, {.max_cost = 60, .nearest = true});
  for (leaper::Square at; at.y < areas.height(); ++at.y) {
    for (at.x = 0; at.x < areas.width(); ++at.x) std::cout << ".AB"[areas.nearest(at) + 1];
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
