import { writeFileSync } from "node:fs";
import { leaper, nativeFigures } from "./native";
import { expect, ROUTE, test, type XY } from "./playground";

test("a click shows the distance, the parity and each lower bound", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.drag([2, 2]);
  await app.expectFigures({ cost: "4" });
  await expect(page.locator(".parity strong")).toHaveText("even");
  const rows = page.getByLabel("Lower bounds").getByRole("row");
  await expect(rows).toHaveText(["zero0", "manhattan31", "bound2", "exact4"]);
  await app.drag([-1, 0]);
  await expect(page.locator(".parity strong")).toHaveText("odd");
  expect(leaper(["knight", "-1", "0", "--explain"]).stdout).toContain(
    await page.locator(".prose").textContent(),
  );
});

test("any leaper, as far as 10^18", async ({ app }) => {
  await app.visitTab("knight");
  await app.choose("Moves", "any other…");
  for (const [moves, target, cost] of [
    ["1,2", "1000000000000000000,1000000000000000000", "666666666666666668"],
    ["3,11", "1000000000000000000,-299999999999999998", "92857142857142860"],
    ["99,100", "1,0", "199"],
    ["camel", "1,0", "No route"],
    ["knight+0,1", "40,-7", nativeFigures(["knight", "40", "-7", "--moves", "knight+0,1"]).cost],
  ]) {
    await app.type("A,B, a union or steps", moves);
    await app.type("Target", target);
    await app.expectFigures({ cost });
  }
});

test("blocked squares change the route and the distances", async ({ app, page }, info) => {
  await app.visitTab("knight");
  await app.pick("Block");
  await app.drag([2, -3], [2, 6], [3, 6], [3, -3]);
  const wall = [2, 3].flatMap((x) => Array.from({ length: 10 }, (_, y) => `${x},${y - 3}\n`));
  writeFileSync(info.outputPath("blocked.txt"), wall.join(""));
  const blocked = ["--blocked", info.outputPath("blocked.txt")];
  await app.expectFigures({ cost: nativeFigures(["knight", "9", "4", ...blocked]).cost });

  const at = await app.ruler();
  for (const square of [
    [4, 0],
    [4, 2],
    [1, 1],
    [12, -4],
    [-4, 8],
  ] as XY[]) {
    await page.mouse.move(...at(square));
    const distance = leaper(["knight", ...square.map(String), ...blocked]).stdout.trim();
    await expect(app.readout()).toHaveText(`${square} · distance ${distance}`);
  }
  const warning = page.getByText("These bounds ignore blocked squares");
  await expect(warning).toBeVisible();
  await app.button("Unblock every square").click();
  await app.expectFigures({ cost: "5" });
  await expect(warning).toBeHidden();

  // From this far out a stroke would cross thousands of squares, so a drag pans.
  await app.type("Target", "20000,0");
  await app.canvas().dragTo(app.canvas(), { targetPosition: { x: 400, y: 100 } });
  await expect(app.button("Unblock every square")).toBeDisabled();
});

test("the board pans and zooms, and stays coloured by distance", async ({ app, page }) => {
  await app.visitTab("knight");
  await expect
    .poll(async () => {
      const [near, alike, far] = await app.colours([1.3, -2.3], [-1.7, 0.7], [-4.7, -4.3]);
      return [String(near) === String(alike), String(near) === String(far)];
    })
    .toEqual([true, false]);

  const before = await app.ruler();
  await app.drag([12, 0], [-3, 0]);
  const after = await app.ruler();
  expect(after([12, 0])[0]).toBeCloseTo(before([-3, 0])[0], -1);
  await app.expectFigures({ cost: "5" });
  await app.point([24, 3]);
  await expect(app.readout()).toHaveText(
    `24,3 · distance ${leaper(["knight", "24", "3"]).stdout.trim()}`,
  );

  await page.mouse.wheel(0, 400);
  await expect
    .poll(async () => {
      const at = await app.ruler();
      return (at([1, 0])[0] - at([0, 0])[0]) / (after([1, 0])[0] - after([0, 0])[0]);
    })
    .toBeCloseTo(0.5, 1);
});

test("a bad piece or target is named, and changes nothing", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "0,0");
  expect(leaper(["knight", "1", "1", "--moves", "0,0"]).stderr).toContain(
    await page.getByRole("alert").innerText(),
  );
  await app.type("Target", "2000000000000000000,0");
  await expect(page.getByRole("alert")).toHaveCount(2);
  await app.expectFigures({ cost: "5" });
});

test("a long search can be cancelled, with the network gone", async ({ app, page }) => {
  await app.visitTab("knight");
  await page.context().setOffline(true);
  await app.hold("solveBoard");
  await app.type("Target", "20,0");
  await app.pass(1);
  const workers = page.workers().length;
  await app.button("Cancel").press("Enter");
  await expect(app.button("Run again")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(workers - 1);
  await app.release();
  await app.choose("Algorithm", "dijkstra");
  await app.type("Target", "-66,45");
  await app.expectFigures(nativeFigures(["knight", "-66", "45", "--algorithm", "dijkstra"]));
});

test("a long search hides the last answer, and gives way to the next question", async ({ app }) => {
  await app.visitTab("knight");
  await app.hold("solveBoard");
  await app.type("Target", "20,0");
  await app.pass(1);
  await expect(app.figure("cost")).toBeHidden();
  // The search that is held stays so.
  await app.hold("nothing");
  await app.type("Target", "2,2");
  await app.pass(1);
  await app.expectFigures({ cost: "4" });
});

test("a search that cannot finish gives up at its budget, and offers one that can", async ({
  app,
}) => {
  await app.visitTab("knight");
  await app.type("Target", "1e18,0");
  await app.choose("Algorithm", "astar");
  await app.expectFigures({ cost: "Gave up at the budget", expanded: "1,000,000" });
  await app.button("Use Fastest exact").press("Enter");
  await app.expectFigures({ cost: "500000000000000000" });
  await expect(app.canvas()).toBeFocused();
});

test("the view goes to either end, however far, and the route is there", async ({ app, page }) => {
  await app.visitTab("knight");
  for (const [x, y] of [
    [1000000n, 0n],
    [999999999999999999n, -299999999999999998n],
  ]) {
    await app.type("Target", `${x},${y}`);
    const cost = leaper(["knight", `${x}`, `${y}`]).stdout.trim();
    await app.expectFigures({ cost });
    await app.button("Go to E").click();
    await expect(app.readout()).toHaveText(`${x},${y} · distance ${cost} · goal`);
    // More than the marker, which is of the same colour.
    await expect.poll(() => app.count(ROUTE)).toBeGreaterThan(1500);

    await app.canvas().press("ArrowLeft");
    await page.keyboard.press("Enter");
    await expect(app.field("Target")).toHaveValue(`${x - 1n},${y}`);
    await app.button("Go to S").click();
    await expect(app.readout()).toHaveText("0,0 · distance 0 · start");
    await expect.poll(() => app.count(ROUTE)).toBeGreaterThan(1000);
  }
});

test("says where a figure or the colouring falls short", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.choose("Moves", "octile");
  const [digits, colours] = [/Only the first 15 digits/, /Blank squares/];
  await app.expectFigures({ cost: (5 + 4 * Math.SQRT2).toFixed(6) });
  await app.settled();
  for (const words of [digits, colours]) await expect(page.getByText(words)).toBeHidden();
  await app.type("Target", "100000000000000000,30000000000000001");
  await app.button("Go to E").click();
  for (const words of [digits, colours]) await expect(page.getByText(words)).toBeVisible();
});

test("heuristics are explained, suit the piece, and own up to a long route", async ({
  app,
  page,
}) => {
  await app.visitTab("knight");
  await app.choose("Algorithm", "astar");
  await app.choose("Heuristic", "manhattan3");
  await expect(page.getByText("at most 3 off dx + dy.")).toBeVisible();
  await app.choose("Moves", "zebra");
  await expect(page.getByRole("status").getByText("the heuristic is now exact")).toBeVisible();
  await app.expectFigures(
    nativeFigures(["knight", "9", "4", "--moves", "zebra", "--heuristic", "exact"]),
  );

  await app.choose("Moves", "any other…");
  await app.type("A,B, a union or steps", "knight+camel");
  await expect(app.field("Heuristic").locator(":checked")).toHaveText("exact: here a bound");

  await app.choose("Moves", "knight");
  await app.choose("Heuristic", "a formula…");
  await app.type("h(dx, dy)", "9 * dx");
  await expect(page.getByText("The cheapest route costs 5")).toBeVisible();
});
