import { expect, test, type XY } from "./playground";

const FIELD = "S....E\n......\n......\n";

test("works by keyboard", async ({ app, page }) => {
  await app.visitMaze(FIELD);
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await page.getByRole("radio", { name: "Rock" }).focus();
  await press("ArrowRight Tab Tab Tab");
  await expect(app.canvas()).toBeFocused();
  await press("ArrowRight Enter");
  await expect(app.readout()).toHaveText("1,0 · magma");
  await app.expectFigures({ cost: "7" });
  await press("ArrowDown ArrowDown e");
  await app.expectFigures({ cost: "3" });
  await press("Control+z");
  await app.expectFigures({ cost: "7" });
  await press("Shift+ArrowRight s");
  await app.expectFigures({ cost: "2", expanded: "2" });
  await press("[");
  await app.expectFigures({ expanded: "1" });
  await press("p");
  await app.expectFigures({ expanded: "2" });
});

test("a button that replaces itself keeps the focus", async ({ app, page }) => {
  await app.visit();
  await app.button("Compare side by side").press("Enter");
  await expect(app.button("Stop comparing")).toBeFocused();
  await app.button("Undo").press("Enter");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.button("Undo")).toBeFocused();
  await app.paste("S..\n");
  await app.button("Dismiss").press("Enter");
  await expect(page.locator("canvas")).toBeFocused();
});

test("at each size, nothing sticks out, and every figure and a usable board show", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 350 });
  await app.visit();
  for (const part of [app.canvas(), app.button("Play")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await app.button("Compare side by side").click();
  await app.pick("Costly");
  for (const tab of ["Maze", "Knight", "Try a heuristic"]) {
    await app.pick(tab);
    await expect(page.locator(".figures").first()).toBeVisible();
    for (const [width, height] of [
      [1280, 800],
      [1024, 520],
      [844, 350],
      [320, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = await page.evaluate(() =>
        [...document.querySelectorAll("html, .top, .figures, .figures div, .player, .board")]
          .filter(
            (part) =>
              part.scrollWidth > part.clientWidth ||
              part.clientHeight < (part.matches(".board") ? 160 : 1),
          )
          .map((part) => part.className || part.tagName),
      );
      expect(faults, `${tab} at ${width}x${height}`).toEqual([]);
    }
  }
});

test("on small screens nothing covers the board, and no tool moves it", async ({ app, page }) => {
  await app.visit();
  for (const [width, height] of [
    [390, 720],
    [375, 553],
    [620, 900],
    [834, 1112],
  ]) {
    await page.setViewportSize({ width, height });
    const place = () =>
      page.evaluate(() => {
        const box = (name: string) => document.querySelector(name)?.getBoundingClientRect();
        const [pane, player] = [box(".pane"), box(".player")];
        return { top: (pane?.top ?? 0) + scrollY, gap: (player?.top ?? 0) - (pane?.bottom ?? 0) };
      });
    const before = await place();
    expect(before.gap).toBeGreaterThan(0);
    for (const tool of ["Costly", "Sign", "Rock"]) {
      await app.pick(tool);
      expect(await place(), `${tool} at ${width}x${height}`).toEqual(before);
    }
  }
  await app.pick("Try a heuristic");
  await expect(app.field("Formula")).toBeVisible();
  expect((await app.canvas().boundingBox())?.width).toBeGreaterThan(400);
});

test("follows the system's theme, and the switch", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.visit();
  const road = async () => Math.max(...(await app.colours([35, 21]))[0]);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(15, 17, 23)");
  await expect.poll(road).toBeLessThan(60);
  await app.button("Light theme").click();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(243, 244, 247)");
  await expect.poll(road).toBe(255);
});

test("works from a file on disk", async ({ app, page }) => {
  await page.goto(new URL("../../build/web/site/index.html", import.meta.url).href);
  await app.pick("Knight");
  await app.expectFigures({ cost: "5" });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("on its side, no tool pushes the player out of its card", async ({ app, page }) => {
    await app.visit();
    for (const width of [667, 844]) {
      await page.setViewportSize({ width, height: 350 });
      for (const tool of ["Sign", "Costly", "Rock"]) {
        await app.pick(tool);
        const excess = await page
          .locator(".player")
          .evaluate((player) => player.scrollWidth - player.clientWidth);
        expect(excess, `${tool} at ${width}`).toBe(0);
      }
      expect((await app.field("Step").boundingBox())?.width).toBeGreaterThan(50);
    }
  });

  test("one finger paints and drags, and two pinch without painting", async ({ app, page }) => {
    await app.visitMaze(FIELD);
    const at = await app.ruler();
    const screen = await page.context().newCDPSession(page);
    const touch = async (...frames: XY[][]) => {
      for (const [index, fingers] of frames.entries()) {
        await screen.send("Input.dispatchTouchEvent", {
          type: index === 0 ? "touchStart" : "touchMove",
          touchPoints: fingers.map(at).map(([x, y], id) => ({ x, y, id })),
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await touch([[2, 0]], [[2, 1]]);
    await app.expectFigures({ cost: "9" });
    await touch([[5, 0]], [[5, 1]]);
    await app.expectFigures({ cost: "8" });

    await touch(
      [
        [2, 2],
        [3, 2],
      ],
      [
        [1.5, 2],
        [3.5, 2],
      ],
    );
    const zoomed = await app.ruler();
    expect((zoomed([1, 0])[0] - zoomed([0, 0])[0]) / (at([1, 0])[0] - at([0, 0])[0])).toBeCloseTo(
      2,
      1,
    );
    expect(await app.saved()).toContain("S.#...\n..#..E\n......\n");
  });
});
