import { hashOf, pack, SCENE, withMaze } from "./links";
import { frozen } from "./native";
import { expect, test } from "./playground";

test("a link reproduces the boards and the settings", async ({ app, page }) => {
  await app.visit();
  await app.drag([20, 8], [24, 12]);
  await app.choose("Cut corners", "one");
  await app.choose("Kind", "rooms");
  await app.type("Seed", "77");
  const map = await app.saved();
  await app.pick("Knight");
  await app.choose("Moves", "zebra");
  await app.pick("Block");
  await app.drag([2, 3], [3, 2]);
  await app.button("Compare side by side").click();
  await app.settled();
  const counts = await page.locator("[data-figure=generated]").allInnerTexts();

  await app.load(await app.shared());
  await expect(page.locator("[data-figure=generated]")).toHaveText(counts);
  await expect(app.field("Moves")).toHaveValue("zebra");
  await app.pick("Maze");
  await expect(app.field("Cut corners")).toHaveValue("one");
  await expect(app.field("Kind")).toHaveValue("rooms");
  await expect(app.field("Seed")).toHaveValue("77");
  expect(await app.saved()).toBe(map);
});

test("a link of version 1 opens, and a reload at once keeps later edits", async ({ app, page }) => {
  await page.goto(`/${hashOf(SCENE)}`);
  await app.expectFigures({ cost: "5.500000" });
  await app.drag([1, 1]);
  await page.reload();
  await app.expectFigures({ cost: "No route" });
});

test("a pasted link opens, and Back restores the boards before it", async ({ app, page }) => {
  await app.visit();
  const example = await app.figure("cost").innerText();
  const link = `https://example.org/leaper/${hashOf(SCENE)}`;
  await app.paste(`${link.slice(0, 70)}\n${link.slice(70)}\n`);
  await app.expectFigures({ cost: "5.500000" });
  await app.drag([1, 1]);
  await page.goBack();
  await app.expectFigures({ cost: example });
  await page.goForward();
  await app.expectFigures({ cost: "No route" });
});

test("a link opens with the punctuation round it, and ends a bad one's message", async ({
  app,
  page,
}) => {
  await app.visit("#v4.x");
  await expect(page.getByRole("alert")).toContainText("damaged");
  await app.drag([20, 8]);
  await expect(page.getByRole("alert")).toBeHidden();
  await app.paste(`<https://example.org/${hashOf(SCENE)}>.`);
  await app.expectFigures({ cost: "5.500000" });
  await app.visit(`${hashOf(withMaze("S.E"))}.`);
  await app.expectFigures({ cost: "2" });
});

test("a bad link says why and loses nothing", async ({ app, page }) => {
  await app.visit();
  await app.drag([20, 8], [20, 12]);
  const before = await app.saved();
  const changed = (change: object) => hashOf({ ...SCENE, maze: { ...SCENE.maze, ...change } });
  for (const [hash, words] of [
    [hashOf(SCENE).slice(0, -9), "cut short"],
    [hashOf(SCENE).replace("v1", "v5"), "version 5"],
    [frozen("link-v2.txt").trim().slice(0, -9), "cut short"],
    ["#hello", "damaged"],
    [changed({ moves: "<b>rook</b>" }), "<b>rook</b>"],
    [changed({ goals: [{ x: 3, y: 0 }] }), "off the map"],
    [changed({ map: { width: 30000, height: 30000, cells: [1] } }), "disagree"],
    [pack(" ".repeat(2 ** 26) + JSON.stringify(SCENE)), "damaged"],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), hash);
    await expect(page.getByRole("alert")).toContainText(words);
    await app.button("Dismiss").click();
  }
  expect(await app.saved()).toBe(before);
});
