import { frozen, leaper } from "./native";
import { expect, type Playground, ROUTE, test } from "./playground";

const LINE = [0xd8, 0x1b, 0x60];
const SWITCH = "Draw a route at any angle too";
const FIELD = "S......\n.......\n.......\n......E\n";

const noteOf = (app: Playground) => app.pane().locator(".any-angle");
const length = (...legs: [number, number][]) =>
  legs.reduce((sum, leg) => sum + Math.hypot(...leg), 0).toFixed(6);

const savedMap = (settings: string, rows = "....\n.#..\n....\n") =>
  `leaper map 4\nsize 4x3\n${settings}start 0,0\ngoal 3,2\nsquares\n${rows}end\n`;

test("a route at any angle follows painting and dragging, and a link keeps it", async ({
  app,
  page,
}) => {
  await app.visitMaze(FIELD);
  await expect(noteOf(app)).toBeHidden();
  await app.field(SWITCH).check();
  await expect(noteOf(app)).toHaveText(`Any angle: length ${length([6, 3])} in 1 leg`);
  await app.expectFigures({ cost: "9" });
  expect(await app.colours([3, 1.5], [5, 2.5])).toEqual([LINE, LINE]);

  // It goes under the wall, by the corner at 2.5,2.5.
  await app.drag([3, 0], [3, 2]);
  const bent = `Any angle: length ${length([2.5, 2.5], [3.5, 0.5])} in 2 legs`;
  await expect(noteOf(app)).toHaveText(bent);
  expect(await app.colours([2.5, 2.5])).toEqual([LINE]);
  await app.load(await app.shared());
  await expect(noteOf(app)).toHaveText(bent);

  const at = await app.ruler();
  await page.mouse.move(...at([6, 3]));
  await page.mouse.down();
  await page.mouse.move(...at([1, 3]));
  await expect(noteOf(app)).toContainText(`${length([1, 3])} in 1 leg`);
  await page.mouse.up();
  await app.drag([0, 2], [2, 2]);
  await expect(noteOf(app)).toHaveText("Any angle: no route");
  await app.button("Undo").click();
  expect(await app.count(LINE)).toBeGreaterThan(0);
  await app.field(SWITCH).uncheck();
  expect(await app.count(LINE)).toBe(0);
});

test("it is the program's route in a large maze, and has its own cost in metres", async ({
  app,
}) => {
  await app.visitMaze(FIELD);
  await app.field(SWITCH).check();
  await app.generate("random", 131, 70, 4);
  const text = leaper(["generate", "random", "--size", "131x70", "--seed", "4"]).stdout;
  const { cost, moves } = JSON.parse(leaper(["maze", "--moves", "any", "--json"], text).stdout);
  await expect(noteOf(app)).toHaveText(`Any angle: length ${cost.toFixed(6)} in ${moves} legs`);

  const heading = "ncols 4\nnrows 5\nxllcorner 0\nyllcorner 0\ncellsize 10\n";
  await app.drop("ground.asc", heading + "2 2 2 2\n".repeat(5));
  await expect(noteOf(app)).toHaveText("Any angle: length 50 in 1 leg, cost 100");
});

test("where it cannot work it says why, and no old line stays", async ({ app }) => {
  await app.visit(frozen("link-v4.txt").trim());
  await expect(app.field("Any angle: not among thin walls")).toBeDisabled();
  await expect(noteOf(app)).toBeHidden();
  await app.open(FIELD);
  await app.choose("Moves", "hex");
  await expect(app.field("Any angle: not on hexagons")).toBeDisabled();
  await app.choose("Moves", "king");
  await app.field(SWITCH).check();
  for (const [tool, reason] of [
    ["Costly", "not with costly ground"],
    ["Sign", "not with signs or rules"],
  ]) {
    await app.pick(tool);
    await app.drag([1, 3]);
    await expect(noteOf(app)).toHaveText(`Any angle: ${reason}`);
    await expect(app.option("Moves", "any")).toHaveText(`any angle: ${reason}`);
    expect(await app.count(LINE)).toBe(0);
    await app.button("Undo").click();
    await expect(noteOf(app)).toContainText("in 1 leg");
  }
});

test("a saved map whose piece moves at any angle opens whole", async ({ app, page }) => {
  const map = savedMap("moves any\n");
  const cost = length([1.5, 0.5], [1.5, 1.5]);
  await app.visit();
  await app.open(map);
  await app.load(await app.shared());
  await app.expectFigures({ cost, legs: "2" });
  expect(await app.colours([0.75, 0.25], [2.25, 1.25])).toEqual([ROUTE, ROUTE]);
  expect(leaper(["maze"], await app.saved()).stdout).toBe(`${cost}\n`);
  await expect(app.option("Algorithm", "astar")).toHaveText("A*: not at any angle");
  for (const name of ["Play", "Download as a GIF", "Compare side by side"]) {
    await expect(app.button(name)).toBeDisabled();
  }
  await app.canvas().press("p");
  await expect(app.button("Play")).toBeVisible();

  await app.pick("Costly");
  await app.drag([3, 0]);
  await expect(app.pane().getByRole("alert")).toHaveText(/^[^-]*any angle[^-]*$/);
  await app.choose("Moves", "king");
  await app.expectFigures({ cost: "3" });

  await app.pick("Knight");
  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "any");
  await expect(page.getByRole("alert")).toContainText("on the Maze tab");
});

test("a saved map whose piece covers several squares is refused", async ({ app, page }) => {
  const map = savedMap("moves orthogonal\nfootprint 2x1\n", "....\n....\n....\n").replace(
    "goal 3,2",
    "goal 2,2",
  );
  expect(leaper(["maze"], map).stdout).toBe("4\n");
  await app.visit();
  await app.paste(map);
  await expect(page.getByRole("alert")).toContainText("covers 2x1 squares");
});
