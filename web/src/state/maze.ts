// What follows from the maze of the scene, and the query that the library is given.

import { computed } from "@preact/signals";
import { FREE, type MazeQuery, ROAD, type Terrain } from "../engine/api";
import { maze } from "./scene";
import { isGround, isSign, rulesWithSigns } from "./signs";

export const terrain = computed(() => maze.value.map);
/** Whether the piece itself moves at any angle. */
export const isAnyAngle = computed(() => maze.value.moves === "any");
const givenRules = computed(() => maze.value.rules);

/** The index of each square that has a sign. */
export const signSquares = computed(() => {
  const { cells } = terrain.value;
  const indexes: number[] = [];
  for (let index = 0; index < cells.length; index++) {
    if (isSign(cells[index])) indexes.push(index);
  }
  return indexes;
});

/** Each sign that is on the map, once. */
export const signsOnMap = computed(() =>
  [...new Set(signSquares.value.map((index) => terrain.value.cells[index]))].sort((a, b) => b - a),
);

export const rules = computed(() => rulesWithSigns(givenRules.value, signsOnMap.value));

/** None where a rule says how the route ends. */
export const goals = computed(() =>
  rules.value.toBorder || rules.value.endsOnVisit ? [] : maze.value.goals,
);

export const hasRules = computed(() => {
  const { toBorder, wrap, slide, breaks, turns } = rules.value;
  const switches = [maze.value.spread, toBorder, wrap, slide, breaks > 0, turns !== undefined];
  return signsOnMap.value.length > 0 || switches.includes(true);
});

export const hasThinWalls = computed(() => terrain.value.walls?.some(Boolean) ?? false);

/** Whether all open squares cost the same, and more than 0. */
export const hasEqualCosts = computed(() => {
  const { cells } = terrain.value;
  const costOf = (cell: number) => (isSign(cell) ? ROAD : cell);
  const first = costOf(cells.find(isGround) ?? ROAD);
  return first !== FREE && cells.every((cell) => !isGround(cell) || costOf(cell) === first);
});

export const hasFreeSquares = computed(() => terrain.value.cells.includes(FREE));

export const mazeQuery = computed((): MazeQuery => {
  const { map, starts, moves, corners, spread } = maze.value;
  return { map, starts, goals: goals.value, moves, corners, spread, rules: rules.value };
});

let terrainsSeen = 0;
const numbers = new WeakMap<Terrain, number>();

function numberOf(map: Terrain): number | undefined {
  if (!numbers.has(map)) numbers.set(map, ++terrainsSeen);
  return numbers.get(map);
}

/** Changes with all of the query but its piece and its ends. */
export const terrainIdentity = computed(() =>
  JSON.stringify([numberOf(terrain.value), maze.value.spread, rules.value]),
);

/** Changes with the piece too. */
export const mazeIdentity = computed(() =>
  [terrainIdentity.value, maze.value.moves, maze.value.corners].join(),
);
