// The page shows nothing that is stale or untrue.

import { hashOf, SCENE } from "./links";
import { expect, test } from "./playground";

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
  for (const change of [
    { blocked: ring },
    { blocked: ring, start: "3,1" },
    { moves: "steps 1,0 0,1", start: "1,1" },
  ]) {
    const knight = { ...SCENE.knight, target: "2,2", ...change };
    await app.visit(hashOf({ ...SCENE, tab: "knight", knight }));
    await app.point(change.start ? [0, 0] : [3, 3]);
    await expect(app.readout()).toContainText("out of reach");
    await expect(page.getByText("Blank squares")).toBeHidden();
  }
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
