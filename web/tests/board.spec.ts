// What the board draws, and what a press on it means.

import { hashOf, withMaze } from "./links";
import { expect, test, WHITE } from "./playground";

test("a press beside or on a marker uses the tool, and only a drag moves it", async ({
  app,
  page,
}) => {
  await app.visitTab("knight");
  await app.type("Target", "40,0");
  const [x, y] = (await app.ruler())([0.6, 0]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 1, y);
  await page.mouse.up();
  await app.expectFigures({ cost: "3" });
  await expect(app.field("Target")).toHaveValue("1,0");
  await expect(app.field("Start")).toHaveValue("0,0");

  await app.drag([0, 0], [-3, 2]);
  await expect(app.field("Start")).toHaveValue("-3,2");
  // The origin keeps a dark edge, which no other square has.
  const [edge, other] = await app.colours([0, 0.5], [5, 5.5]);
  expect(other[1] - edge[1]).toBeGreaterThan(50);
  await app.drag([-3, 2]);
  await app.expectFigures({ cost: "0" });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("squares beside a marker can be seen and tapped, and nothing shifts", async ({
    app,
    page,
  }) => {
    await app.visit();
    const row = ".".repeat(12);
    await app.open(`${row}...${row}\n${row}.S.${row}\n${row}...${row.slice(1)}E\n`);
    await app.choose("Algorithm", "auto");
    await app.expectFigures({ cost: "14" });
    expect(await app.colours([12.3, 1], [13, 0.3])).toEqual([WHITE, WHITE]);

    const at = await app.ruler();
    const board = await app.canvas().boundingBox();
    for (const square of [
      [12, 1],
      [14, 1],
      [13, 0],
      [13, 2],
    ] as const) {
      await page.touchscreen.tap(...at([...square]));
    }
    await app.expectFigures({ cost: "No route" });
    expect(await app.canvas().boundingBox()).toEqual(board);
  });
});

test("a message does not move the board under a stroke", async ({ app, page }) => {
  await app.visitMaze("S.....E\n.......\n");
  await app.choose("Algorithm", "bfs");
  await app.pick("Costly");
  await page.setViewportSize({ width: 844, height: 600 });
  await app.settled();
  const board = await app.canvas().boundingBox();
  await app.drag([3, 0], [3, 1]);
  await expect(app.pane().getByRole("alert")).toBeVisible();
  expect(await app.canvas().boundingBox()).toEqual(board);
});

test("a large map at Fit shows walls on odd and even rows alike", async ({ app }) => {
  await app.visit();
  await app.choose("Algorithm", "auto");
  const height = 2400;
  const walls = [601, 1200, 1803];
  const rows = Array.from({ length: height }, (_, y) => (walls.includes(y) ? "#" : ".").repeat(40));
  await app.paste(`S${rows.join("\n").slice(1, -1)}E\n`);
  await app.expectFigures({ cost: "No route" });
  const darkBands = () =>
    app.canvas().evaluate((canvas: HTMLCanvasElement) => {
      const { width, height } = canvas;
      const data = canvas.getContext("2d")?.getImageData(width / 2, 40, 1, height - 80).data ?? [];
      const column = [...data]
        .filter((_, at) => at % 4 === 0)
        .map((red) => (red < 250 ? "#" : " "));
      return column.join("").match(/#+/g)?.length;
    });
  await expect.poll(darkBands).toBe(walls.length);
});

test("a sign shows however small its square, and a note hides none of the board", async ({
  app,
  page,
}) => {
  const KEY = [0xff, 0xe2, 0x7a];
  await page.setViewportSize({ width: 390, height: 720 });
  const scene = withMaze(`S${".".repeat(98)}E\n${`${".".repeat(100)}\n`.repeat(50)}`);
  scene.maze.map.cells[2550] = -"a".charCodeAt(0);
  await app.visit(hashOf(scene));
  // Its square has 11 pixels.
  expect(await app.count(KEY)).toBeGreaterThan(30);

  await app.open("S....E\n.####.\n......\n");
  const board = await app.canvas().boundingBox();
  await app.choose("Heuristic", "a formula…");
  await app.type("h(dx, dy)", "dy == 0 && dx > 0 ? 99 : 0");
  const note = page.getByText("The cheapest route costs 5");
  await expect(note).toBeVisible();
  const [after, words] = [await app.canvas().boundingBox(), await note.boundingBox()];
  expect(after?.height).toBe(board?.height);
  expect(words?.y).toBeGreaterThanOrEqual((after?.y ?? NaN) + (after?.height ?? NaN));
});
