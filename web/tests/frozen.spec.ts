// What each release stored must open whole in every later one.

import { frozen, leaper } from "./native";
import { expect, test } from "./playground";

test("a link of version 1 opens", async ({ app, page }) => {
  await page.goto(`/${frozen("link-v1.txt").trim()}`);
  await expect(app.field("Moves")).toHaveValue("zebra");
  await app.expectFigures({ cost: "5" });
  await app.pick("Maze");
  await app.expectFigures({ cost: "9.500000" });
});

test("a saved map of version 1 opens", async ({ app }) => {
  await app.visitTab("knight");
  await app.drop("map-1.txt", frozen("map-1.txt"));
  await app.expectFigures({ cost: "9.500000" });
});

test("a link of version 2 and the stored theme open", async ({ app, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(frozen("storage-1.json")),
  );
  await page.goto(`/${frozen("link-v2.txt").trim()}`);
  await expect(app.button("Light theme")).toBeVisible();
  await app.expectFigures({ cost: "9.500000" });
  const field = (map: string) => leaper(["field"], map).stdout;
  expect(field(frozen("map-1.txt"))).toContain("9.5");
  expect(field(await app.saved())).toBe(field(frozen("map-1.txt")));
  await expect(app.field("Width")).toHaveValue("77");
  await app.pick("Costly");
  await expect(app.field("Cost")).toHaveValue("2.5");
  await app.pick("Knight");
  await expect(app.field("Start")).toHaveValue("100000000000000001,0");
  // The knight's two-move routes to 4,0 pass 2,1 or 2,-1, and both are blocked.
  await app.expectFigures({ cost: "4" });
  await app.pick("Try a heuristic");
  await expect(app.field("Formula")).toHaveValue("(dx + dy) / 3");
});

test("a saved map in metres opens", async ({ app }) => {
  await app.visitTab("knight");
  await app.drop("map-3.txt", frozen("map-3.txt"));
  await app.expectFigures({ cost: "No route" });
  // Without the rock and its margin, the goal is four squares of 5 cm away.
  await app.button("Clear").click();
  await app.expectFigures({ cost: "0.200000" });
  expect(await app.saved()).toContain("frame 0.05 -7.14 2 0.25");
});

test("a link of version 4 opens", async ({ app }) => {
  await app.visit(frozen("link-v4.txt").trim());
  // Round the thin walls by the key and the door: five steps, one of them free, and four turns.
  await app.expectFigures({ cost: String(4 + 4 * 0.5), moves: "5" });
  const saved = await app.saved();
  expect(saved).toContain("keys q\nvisit é\nturn-cost 0.5\nfacing R\nmark 2,0 é\nmark 0,1 q\n");
  expect(saved).toContain("costs\n1 1 1\n1 0 1\nthin-walls\n|_.\n...\n");
  await app.pick("Knight");
  await expect(app.field("Weight")).toHaveValue("2.5");
  await expect(app.field("Algorithm", 1)).toHaveValue("idastar");
});
