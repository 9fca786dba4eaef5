// The page shows nothing that is stale or untrue.

import { hashOf, SCENE } from "./links";
import { expect, test, type XY } from "./playground";

test("findings within a range go when the range changes", async ({ app, page }) => {
  const trial = { ...SCENE.trial, formula: "dx*dy/100", range: 10 };
  await app.visit(hashOf({ ...SCENE, tab: "heuristic", trial }));
  const findings = page.getByRole("region", { name: "Findings" });
  await app.button("Prove for every square").click();
  await expect(findings).toContainText("undecided");
  await app.type("Range", "100");
  await app.expectFigures({ admissible: "no" });
  await expect(findings).toContainText("admissible: no");
});

test("a formula in error keeps its tab in view", async ({ app, page }) => {
  await app.visitTab("heuristic");
  await app.field("Formula").fill("dx +");
  await page.getByRole("radio", { name: "Maze" }).click();
  await expect(app.field("Formula")).toBeFocused();
  await expect(page.getByRole("radio", { name: "Try a heuristic" })).toBeChecked();
});

test("rounded figures are marked, and Undo comes back from afar", async ({ app }) => {
  await app.visitTab("knight");
  await app.type("Target", "999999999999999999,5");
  await app.choose("Algorithm", "astar");
  await app.button("Go to S").click();
  await expect(app.readout()).toContainText("h ≈5.00e17 = f ≈5.00e17");
  await app.button("Go to E").click();
  await app.button("Undo").click();
  await app.button("Undo").click();
  await app.canvas().hover();
  await expect(app.readout()).toHaveText(/^\d,\d /);
});

test("a square that the piece never gets to is out of reach", async ({ app, page }) => {
  const ring = ["1,2", "2,1", "2,-1", "1,-2", "-1,-2", "-2,-1", "-2,1", "-1,2"];
  const cases: [change: object, never: XY, reached?: [XY, number]][] = [
    [{ blocked: ring }, [3, 3]],
    [{ blocked: ring, start: "3,1" }, [0, 0]],
    [{ moves: "steps 1,0 0,1", start: "1,1" }, [0, 0]],
    // Off the lattice of the steps; in a gap between their sums; and behind blocked squares.
    [{ moves: "steps 2,0 -2,0 1,1 1,-1" }, [1, 0], [[-3, 1], 3]],
    [{ moves: "steps 2,0 3,0 0,1 0,-1" }, [1, 2], [[5, 2], 4]],
    [{ moves: "steps 1,0 0,1", blocked: ["0,1", "1,1"] }, [1, 3], [[2, 3], 5]],
  ];
  for (const [change, never, reached] of cases) {
    const knight = { ...SCENE.knight, target: "2,2", ...change };
    await app.visit(hashOf({ ...SCENE, tab: "knight", knight }));
    await app.point(never);
    await expect(app.readout()).toHaveText(`${never} · out of reach`);
    await expect(page.getByText("Blank squares")).toBeHidden();
    if (!reached) continue;
    await app.point(reached[0]);
    await expect(app.readout()).toHaveText(`${reached[0]} · distance ${reached[1]}`);
  }

  // Far from the start nothing is measured, but the lattice still tells.
  const knight = { ...SCENE.knight, moves: "steps 2,0 0,2", target: "5001,4000" };
  await app.visit(hashOf({ ...SCENE, tab: "knight", knight }));
  await app.button("Go to E").click();
  await expect(app.readout()).toHaveText("5001,4000 · out of reach · goal");
  await app.canvas().press("ArrowLeft");
  await expect(app.readout()).toHaveText("5000,4000");
});

test("nodes that are expanded in the middle of a move are accounted for", async ({ app, page }) => {
  await app.visitMaze("S...#\n....E\n");
  const note = page.getByText("in mid-move");
  await expect(note).toBeHidden();
  await app.choose("Moves", "rook");
  await expect(note).toBeVisible();
  const [expanded, steps, between] = [
    await app.figure("expanded").innerText(),
    await app.field("Step").inputValue(),
    /\d+/.exec(await note.innerText()),
  ].map(Number);
  expect(steps + between).toBe(expanded);
});

test("a message about a change goes when the change is undone", async ({ app, page }) => {
  await app.visitTab("knight");
  await app.choose("Algorithm", "astar");
  await app.choose("Heuristic", "bound");
  await app.choose("Moves", "zebra");
  await expect(page.getByText("is now exact")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.getByText("is now exact")).toBeHidden();

  await app.choose("Moves", "zebra");
  await expect(page.getByText("is now exact")).toBeVisible();
  await app.pass(10);
  await expect(page.getByText("is now exact")).toBeHidden();
});
