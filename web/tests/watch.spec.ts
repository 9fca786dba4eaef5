import { leaper, nativeFigures } from "./native";
import { expect, ROUTE, test } from "./playground";

const CORRIDOR = "..S.....E\n#########\n";

test("steps and scrubs through a search, showing g, h and f", async ({ app }) => {
  await app.visitMaze(CORRIDOR);
  await app.button("Rewind").click();
  await app.expectFigures({ expanded: "0", generated: "1" });
  await app.button("Step forward").click();
  await app.button("Step forward").click();
  await app.expectFigures({ expanded: "2", generated: "4" });
  await app.point([1, 0]);
  await expect(app.readout()).toHaveText("1,0 · road · frontier · g 1 + h 7 = f 8");
  await app.point([3, 0]);
  await expect(app.readout()).toHaveText("3,0 · road · expanded · g 1 + h 5 = f 6");

  const [frontier, expanded, unseen] = await app.colours([1.4, 0.4], [3.4, 0.4], [5.4, 0.4]);
  const apart = (a: number[], b: number[]) => Math.hypot(...a.map((value, i) => value - b[i]));
  expect(apart(frontier, expanded)).toBeGreaterThan(100);
  expect(apart(expanded, unseen)).toBeGreaterThan(50);

  await app.button("Step back").click();
  await app.point([3, 0]);
  await expect(app.readout()).toContainText("frontier");
  await app.field("Step").fill("4");
  await app.expectFigures({ expanded: "4", generated: "6" });
});

test("plays, pauses and stops at the end", async ({ app, page }) => {
  await app.visitMaze(CORRIDOR);
  await app.choose("Speed", "3");
  await app.stopClock();
  await app.button("Play").click();
  await page.clock.runFor(850);
  await app.expectFigures({ expanded: "2" });
  await app.button("Pause").click();
  await page.clock.runFor(1000);
  await app.expectFigures({ expanded: "2" });
  await app.choose("Speed", "1000");
  await app.button("Play").click();
  await page.clock.runFor(100);
  await app.expectFigures({ expanded: "6" });
  await expect(app.button("Play")).toBeVisible();
  await page.clock.resume();

  // The fastest method has no steps, so playing turns it into A*.
  await app.pick("Knight");
  await app.button("Play").click();
  await expect(app.field("Algorithm")).toHaveValue("astar");
  await app.expectFigures(nativeFigures(["knight", "9", "4", "--algorithm", "astar"]));
});

test("two searches run side by side, each with the program's counts", async ({ app }) => {
  await app.visitTab("knight");
  await app.type("Target", "-28,50");
  await app.button("Compare side by side").click();
  await app.choose("Heuristic", "manhattan3");
  await app.choose("Algorithm", "astar", 1);
  await app.choose("Heuristic", "bound", 1);
  await app.choose("Ties", "oldest", 1);
  const query = ["knight", "-28", "50", "--heuristic"];
  await app.expectFigures(nativeFigures([...query, "manhattan3"]));
  await app.expectFigures(nativeFigures([...query, "bound", "--ties", "oldest"]), 1);
  await app.field("Step").fill("10");
  for (const pane of [0, 1]) await app.expectFigures({ expanded: "10" }, pane);
});

test("side by side, the shorter search does not end at once", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.type("Target", "60,25");
  await app.button("Compare side by side").click();
  const query = ["knight", "60", "25", "--algorithm"];
  const shorter = nativeFigures([...query, "astar"]);
  await app.expectFigures(shorter);
  await app.expectFigures(nativeFigures([...query, "dijkstra"]), 1);
  await app.stopClock();
  await app.button("Play").click();
  await page.clock.runFor(600);
  const step = Number(await app.field("Step").inputValue());
  expect(step).toBeGreaterThan(0);
  expect(step).toBeLessThan(Number(shorter.expanded) / 2);
});

test("jump points show their way by diagonal and straight steps", async ({ app }) => {
  await app.visit();
  // The jump from S to 6,2 goes diagonally to 2,2 first. A straight line would cross 3,1.
  await app.open("S..######\n...######\n.......##\n######..#\n######..E\n");
  await app.choose("Moves", "octile");
  await app.choose("Algorithm", "jps");
  await app.settled();
  await app.button("Zoom out").click({ clickCount: 3 });
  await app.button("Step back").click();
  await expect.poll(() => app.colours([1, 1], [4, 2])).toEqual([ROUTE, ROUTE]);
  expect(await app.colours([3, 1])).not.toEqual([ROUTE]);
});

test("Step waits for a typed target, and the player keeps its place", async ({ app }) => {
  await app.visitTab("knight");
  await app.hold("solveBoard");
  await app.field("Target").fill("20,7");
  await app.button("Step forward").click();
  await app.settled();
  await app.release();
  await expect(app.field("Step")).toHaveValue("1");
  await app.field("Target").fill("60,25");
  await app.button("Step back").click();
  const { expanded } = nativeFigures(["knight", "60", "25", "--algorithm", "astar"]);
  const place = String(Number(expanded) - 1);
  await expect(app.field("Step")).toHaveValue(place);
  await app.field("Shade their squares").check();
  await app.pick("Maze");
  await app.button("Rewind").click();
  await app.pick("Knight");
  await app.settled();
  await expect(app.field("Step")).toHaveValue(place);
});

test("Play runs a cancelled search again", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.choose("Algorithm", "dijkstra");
  await app.hold("solveBoard");
  await app.type("Target", "10,5");
  await app.pass(1);
  await app.button("Cancel").click();
  await expect(page.getByText("Cancelled")).toBeVisible();
  await app.release();
  await app.choose("Speed", "100000");
  await app.button("Play").click();
  await app.expectFigures(nativeFigures(["knight", "10", "5", "--algorithm", "dijkstra"]));
  await expect(page.getByText("Cancelled")).toBeHidden();
});

test("the textbook methods have the program's figures, and own up to a long route", async ({
  app,
  page,
}) => {
  const text = "S....E\n.####.\n......\n";
  await app.visitMaze(text);
  await app.button("Compare side by side").click();
  const expectMethod = async (index: number, ...options: string[]) => {
    const args = ["maze", ...options];
    await app.expectFigures(nativeFigures(args, text), index);
    const native = JSON.parse(leaper([...args, "--json"], text).stdout);
    await expect(page.locator(".memory").nth(index)).toHaveText(
      `Peak frontier ${native.peak_frontier} · branching ${native.branching.toFixed(3)}`,
    );
    const mark = app.pane(index).getByText("not the cheapest");
    await expect(mark).toBeVisible({ visible: native.cheapest === false });
    return native.cheapest;
  };
  const verdicts = [];
  for (const [turn, algorithm] of ["dfs", "greedy", "idastar", "bidirectional"].entries()) {
    await app.choose("Algorithm", algorithm, turn % 2);
    verdicts.push(await expectMethod(turn % 2, "--algorithm", algorithm));
  }
  expect(verdicts).toContain(false);
  await app.choose("Algorithm", "astar");
  await app.choose("Heuristic", "euclidean");
  await app.type("Weight", "2.5");
  await app.load(await app.shared());
  await expectMethod(0, "--heuristic", "euclidean", "--weight", "2.5");

  await app.pick("Knight");
  for (const algorithm of ["greedy", "idastar", "bidirectional"]) {
    await app.choose("Algorithm", algorithm);
    await app.expectFigures(nativeFigures(["knight", "9", "4", "--algorithm", algorithm]));
  }
});
