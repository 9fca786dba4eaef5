import { readFileSync } from "node:fs";
import { hashOf, withMaze } from "./links";
import { leaper, nativeFigures, nativeRoute } from "./native";
import { expect, ROUTE, test } from "./playground";

const example = readFileSync(new URL("../src/state/example.txt", import.meta.url), "utf8");

/** The page's A* always names its heuristic, which keeps the textbook's order. */
const search = (algorithm: string) =>
  algorithm === "astar" ? ["--heuristic", "exact"] : ["--algorithm", algorithm];

test("opens on a solved example, with the program's route drawn", async ({ app }) => {
  await app.visit();
  const args = ["maze", "--moves", "octile", ...search("astar")];
  await app.expectFigures(nativeFigures(args, example));
  const route = nativeRoute(args, example).slice(1, -1);
  await expect.poll(() => app.colours(...route)).toEqual(route.map(() => ROUTE));
});

test("generates the program's mazes, and agrees with it under every setting", async ({ app }) => {
  await app.visit();
  const settings = [
    ["perfect", "orthogonal", "none", "auto"],
    ["braid", "orthogonal", "none", "bfs"],
    ["rooms", "octile", "none", "jps"],
    ["rooms", "octile", "none", "auto"],
    ["random", "octile", "one", "astar"],
    ["random", "octile", "both", "dijkstra"],
    ["random", "king", "both", "auto"],
    ["random", "knight", "none", "astar"],
  ];
  for (const [index, [kind, moves, corners, algorithm]] of settings.entries()) {
    const seed = 10 + 2 * index;
    const text = leaper(["generate", kind, "--size", "131x70", "--seed", String(seed)]).stdout;
    await app.generate(kind, 131, 70, seed);
    await app.choose("Moves", moves);
    await app.choose("Cut corners", corners);
    await app.choose("Algorithm", algorithm);
    const args = ["--moves", moves, "--corner-cutting", corners, ...search(algorithm)];
    await app.expectFigures(nativeFigures(["maze", ...args], text));
  }
});

test("paints, erases, undoes, and saves what the program reads", async ({ app }) => {
  await app.visitMaze("S......E\n........\n........\n........\n");
  await app.expectFigures({ cost: "7" });
  await app.drag([2, 0], [2, 2]);
  await app.expectFigures({ cost: "13" });
  await app.pick("Magma");
  await app.drag([2, 3]);
  await app.expectFigures({ cost: "No route" });
  await app.button("Undo").click();
  await app.expectFigures({ cost: "13" });
  await app.button("Redo").click();
  await app.pick("Erase");
  await app.drag([2, 1]);
  await app.expectFigures({ cost: "9" });
  await app.pick("Costly");
  await app.type("Cost", "2.5");
  await app.drag([5, 0], [5, 3]);
  await app.expectFigures({ cost: "10.500000" });

  const saved = await app.saved();
  expect(saved).toContain("..#.....\n........\n..#.....\n..!.....\ncosts\n1 1 1 1 1 2.5 1 1\n");
  expect(leaper(["maze"], saved).stdout).toBe("10.500000\n");
});

test("the route follows the start and the goal while they are dragged", async ({ app, page }) => {
  await app.visitMaze("S..#...E\n........\n........\n");
  const at = await app.ruler();
  await page.mouse.move(...at([7, 0]));
  await page.mouse.down();
  await page.mouse.move(...at([2, 2]));
  await app.expectFigures({ cost: "4" });
  await page.mouse.move(...at([3, 0])); // rock, so the goal stays
  await page.mouse.up();
  await app.drag([0, 0], [7, 1]);
  await app.expectFigures({ cost: "6" });
  await app.button("Undo").click();
  await app.button("Undo").click();
  await app.expectFigures({ cost: "9" });
});

test("agrees with the program at 512x512", async ({ app }) => {
  await app.visit();
  await app.generate("braid", 512, 512, 5);
  const text = leaper(["generate", "braid", "--size", "512x512", "--seed", "5"]).stdout;
  await app.expectFigures(nativeFigures(["maze", "--moves", "octile", ...search("astar")], text));
  const squares = text.replace(/.*\n/, "").replace(/[SE]/g, ".");
  expect((await app.saved()).includes(squares)).toBe(true);
});

test("a refused algorithm is explained in the menu's words, with a way out", async ({ app }) => {
  await app.visitMaze("S...\n...E\n");
  await expect(app.option("Algorithm", "jps")).toBeDisabled();
  await app.choose("Algorithm", "bfs");
  await app.choose("Moves", "octile");
  const alert = app.pane().getByRole("alert");
  await expect(alert).toHaveText(/^Breadth-first counts .* choose Fastest exact, A\* or Dijkstra$/);
  await expect(app.button("Play")).toBeDisabled();
  await app.choose("Algorithm", "jps");
  await app.choose("Cut corners", "one");
  await expect(alert).toHaveText(/^Jump points is exact only .* choose Fastest exact or A\*$/);
  await app.button("Use Fastest exact").click();
  await app.expectFigures({ cost: (2 + Math.SQRT2).toFixed(6) });
});

test("the king passes corners unless a link or the user says otherwise", async ({ app }) => {
  const scene = withMaze("S#\n#E\n");
  await app.visit(hashOf({ ...scene, maze: { ...scene.maze, moves: "king" } }));
  await app.expectFigures({ cost: "No route" });
  await app.open("S#\n#E\n");
  await app.choose("Moves", "king");
  await app.expectFigures({ cost: "1" });
  await app.choose("Moves", "octile");
  await app.expectFigures({ cost: "No route" });
});

test("paints squares that cost nothing", async ({ app }) => {
  await app.visitMaze("S...E\n");
  await app.pick("Costly");
  await app.type("Cost", "0");
  await app.drag([1, 0], [2, 0]);
  await app.expectFigures({ cost: "2" });
  await app.load(await app.shared());
  await app.point([1, 0]);
  await expect(app.readout()).toContainText("costs 0");
  expect(leaper(["maze"], await app.saved()).stdout).toBe("2\n");
});
