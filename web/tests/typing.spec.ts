// An action sees what the fields show, without Enter, or stops at the field in error.

import { leaper, nativeFigures } from "./native";
import { expect, test } from "./playground";

test("Share and Play see a typed target", async ({ app }) => {
  await app.visitTab("knight");
  await app.field("Target").fill("25,7");
  await app.load(await app.shared());
  await expect(app.field("Target")).toHaveValue("25,7");

  await app.stopClock();
  await app.field("Target").fill("40,9");
  // On an iPhone, a button takes no focus from the field.
  await app.button("Play").dispatchEvent("click");
  await app.expectFigures({ cost: leaper(["knight", "40", "9"]).stdout.trim() });
  await expect(app.button("Pause")).toBeVisible();
});

test("a stroke sees a typed cost, and stops at a bad one", async ({ app }) => {
  await app.visitMaze("S...E\n");
  await app.pick("Costly");
  await app.drag([1, 0]);
  await app.field("Cost").fill("9");
  await app.drag([1, 0], [2, 0]);
  await app.expectFigures({ cost: "20" });

  const board = await app.canvas().boundingBox();
  await app.field("Cost").fill("nine");
  await app.drag([3, 0]);
  await expect(app.field("Cost")).toBeFocused();
  await expect(app.readout()).toHaveText(/^3,0 · road/);
  expect(await app.canvas().boundingBox()).toEqual(board);
});

test("Generate stops at a refused width, and works at the first click after", async ({ app }) => {
  await app.visit();
  const before = await app.figure("cost").innerText();
  await app.type("Width", "5000");
  await app.button("Generate").click();
  await expect(app.field("Width")).toBeFocused();
  await app.expectFigures({ cost: before });

  await app.field("Width").fill("21");
  await app.button("Generate").click();
  const text = leaper(["generate", "braid", "--size", "21x25", "--seed", "1"]).stdout;
  await app.expectFigures(
    nativeFigures(["maze", "--moves", "octile", "--heuristic", "exact"], text),
  );
});

test("a download sees a typed formula, and an example replaces one", async ({ app, page }) => {
  await app.visitTab("heuristic");
  await app.field("Formula").fill("dy / 7");
  expect(await app.download(app.button("CSV").first())).toContain(",dy / 7,");

  for (const typed of ["dx / 9", "dx +"]) {
    await app.field("Formula").fill(typed);
    await app.button("max(dx, dy) / 2").click();
    await expect(app.field("Formula")).toHaveValue("max(dx, dy) / 2");
    await expect(page.locator(".claim code")).toHaveText("max(dx, dy) / 2");
  }
});
