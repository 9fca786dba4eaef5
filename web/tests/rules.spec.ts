import { frozen, leaper, nativeFigures } from "./native";
import { expect, test, WHITE, type XY } from "./playground";

test("paints portals, keys, doors and arrows, and a link keeps them", async ({ app }) => {
  await app.visitMaze("..S...E\n#######\n");
  await app.pick("Sign");
  const paint = async (sign: string, square: XY, cost: string) => {
    await app.field("Which sign").selectOption({ label: sign });
    await app.drag(square);
    await app.expectFigures({ cost });
  };
  await paint("door A", [4, 0], "No route");
  await paint("key a", [0, 0], "8");
  await paint("portal 1", [1, 0], "8");
  await paint("portal 1", [5, 0], "3");
  await paint("one-way ←", [5, 0], "No route");
  await app.button("Undo").click();
  await app.load(await app.shared());
  await app.expectFigures({ cost: "3" });

  // Doors never stop magma, and there is none here.
  await app.field("Magma spreads after each move").check();
  const saved = await app.saved();
  expect(leaper(["maze"], saved).stdout).toBe("3\n");
  await app.open("SE\n");
  await app.open(saved);
  await app.expectFigures({ cost: "3" });
  await expect(app.field("Magma spreads after each move")).toBeChecked();
  expect(await app.saved()).toBe(saved);
});

test("reads signs of any character, and tells of each visit to a square", async ({ app, page }) => {
  await app.visit();
  await app.button("Open").click();
  await page.getByText("Signs").click();
  await page.getByLabel("Map text").fill("q.S.Qé#é.E\n");
  await app.field("--portal").fill("é");
  await app.field("--visit").fill("q");
  await app.type("--keys", "q");
  await app.expectFigures({ cost: String(2 + 5 + 1 + 2) });
  await app.point([0, 0]);
  await expect(app.readout()).toContainText("key and visit q");
  await app.point([1, 0]);
  await expect(app.readout()).toContainText(/g 3 .* expanded before at g 1$/);
  await expect(page.getByText("steps are shown")).toBeHidden();
  expect(leaper(["maze"], await app.saved()).stdout).toBe("10\n");
});

test("shows and obeys the rules of a saved map, until one is dropped", async ({ app }) => {
  const settings = "moves orthogonal\ncorner-cutting none\nstep-cost enter\nstart 0,0\ngoal 3,1\n";
  const map = `leaper map 4\nsize 4x2\n${settings}wrap\nturn-cost 5\nfacing U\nsquares\n....\n....\nend\n`;
  await app.visit();
  await app.open(map);
  // Up and round, a turn, and left and round.
  await app.expectFigures({ cost: "7" });
  expect(await app.saved()).toBe(map);
  await app.button("Drop: A quarter turn costs 5, from facing up").click();
  await app.expectFigures({ cost: "2" });
  await app.button("Drop: The edges wrap round").click();
  await app.expectFigures({ cost: "4" });
});

test("draws and edits thin walls, and counts cells", async ({ app }) => {
  await app.visit();
  await app.paste("+--+--+--+\n|S |E    |\n+  +--+  +\n|        |\n+--+--+--+\n");
  await app.expectFigures({ cost: "5" });
  const ROCK = [0x2f, 0x36, 0x46];
  await expect
    .poll(() => app.colours([0.5, 0.3], [1.5, 0.3]))
    .toEqual([ROCK, expect.not.arrayContaining(ROCK)]);
  await app.drag([1, 0.6]);
  await app.expectFigures({ cost: "3" });
  await app.button("Undo").click();
  await app.pick("Rock");
  await app.drag([2, 1]);
  await app.expectFigures({ cost: "No route" });
  await app.drag([2, 1]);
  await app.expectFigures({ cost: "5" });

  await app.pick("Wall");
  await app.point([1, 1]);
  await app.canvas().press("Enter");
  await expect(app.readout()).toContainText("wall right, above");
  await app.expectFigures({ cost: "No route" });
  await app.canvas().press("Enter");
  await app.load(await app.shared());
  await app.expectFigures({ cost: "5" });
  expect(leaper(["maze"], await app.saved()).stdout).toBe("5\n");
  await expect(app.option("Moves", "octile")).toHaveText(/not among thin walls/);
});

test("a choice that cannot work is disabled, and says why", async ({ app, page }) => {
  await app.visitMaze("S..E\n");
  await app.field("Magma spreads after each move").check();
  await expect(app.option("Moves", "rook")).toBeDisabled();
  await expect(app.option("Heuristic", "a formula…")).toHaveText(/not with signs or rules/);
  await app.generate("braid", 9, 9, 1);
  await expect.poll(() => app.saved()).toContain("size 9x9");
  await expect(app.field("Magma spreads after each move")).toBeChecked();
  await app.field("Magma spreads after each move").uncheck();
  await app.choose("Moves", "rook");
  await expect(app.field("Magma spreads: not for the rook")).toBeDisabled();

  await app.choose("Moves", "orthogonal");
  await app.choose("Heuristic", "a formula…");
  await app.type("h(dx, dy)", "dx");
  await app.field("Magma spreads after each move").check();
  await expect(page.getByRole("alert")).toHaveText(/^this heuristic does not go with [^-]*$/);

  await app.field("Magma spreads after each move").uncheck();
  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "sixteen");
  await expect(page.getByRole("alert")).toContainText("this heuristic does not go with sixteen");
  await expect(page.getByText("counting does not go with sixteen")).toBeVisible();
  await expect(page.getByText("--")).toHaveCount(0);

  await app.pick("Knight");
  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "rook");
  await expect(page.getByRole("alert")).toContainText("on the Maze tab");
});

test("shows the magma spreading, in a link of version 3", async ({ app }) => {
  await app.visit(frozen("link-v3.txt").trim());
  // S1#1.E above ...#.!, so the magma is at E after one move, and the piece needs four.
  await app.expectFigures({ cost: "No route" });
  const beside: XY = [4.3, 0.3];
  await app.field("Magma's move").fill("1");
  await expect.poll(() => app.colours(beside)).toEqual([WHITE]);
  await app.button("Watch it spread").click();
  await expect.poll(() => app.colours(beside)).not.toEqual([WHITE]);
  await app.point([4, 0]);
  await expect(app.readout()).toContainText("magma since move 2");
  await app.field("Magma spreads after each move").uncheck();
  await app.expectFigures({ cost: "4" });
});

test("offers the other pieces, and points at hexagons", async ({ app, page }) => {
  const text = "S.#...\n..#.#.\n....#.\n.#...E\n";
  await app.visitMaze(text);
  for (const moves of ["rook", "bishop", "queen", "hex"]) {
    await app.choose("Moves", moves);
    await app.expectFigures(
      nativeFigures(["maze", "--moves", moves, "--algorithm", "astar"], text),
    );
  }
  await app.button("Go to S").click();
  const box = await page.locator(".cursor").boundingBox();
  if (!box) throw new Error("no cursor shows");
  // Below the right-hand edge of 0,0 lies 0,1, as odd rows are shifted.
  await page.mouse.move(box.x + 1.2 * box.width, box.y + 1.5 * box.height);
  await expect(app.readout()).toHaveText(/^0,1/);

  await app.pick("Knight");
  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "steps 1,0 0,1");
  await app.expectFigures({ cost: "13" });
});
