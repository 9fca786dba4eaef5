// The search as a GIF, which the browser's own decoder reads back.

import { hashOf, SCENE } from "./links";
import { expect, type Playground, ROUTE, test, WHITE, type XY } from "./playground";

const FRONTIER = [0x6f, 0xe0, 0xb4];
/** The palette's blue, at 45% over white. */
const EXPANDED = [205, 221, 251];
const [CAPTION_HEIGHT, MARGIN] = [46, 12];

const gifButton = (app: Playground) => app.button("Download as a GIF");

/** Each frame's time in seconds, and its colours at some pixels. */
function decode(app: Playground, gif: Buffer, pixels: XY[]) {
  return app.page.evaluate(
    async ([base64, pixels]) => {
      const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount = 0, repetitionCount } = decoder.tracks.selectedTrack ?? {};
      const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
      const frames = [];
      let size = [0, 0];
      for (let frameIndex = 0; context && frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        size = [image.displayWidth, image.displayHeight];
        const colours = pixels.map(([x, y]) => {
          context.drawImage(image, -Math.floor(x), -Math.floor(y));
          return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
        });
        frames.push({ seconds: (image.duration ?? 0) / 1e6, colours });
        image.close();
      }
      return { size, frames, loops: repetitionCount === Infinity };
    },
    [gif.toString("base64"), pixels] as const,
  );
}

/** Where squares are in a GIF that is not scaled down. It leaves out the space round a maze. */
async function pixelsOf(app: Playground, squares: XY[], isMaze: boolean): Promise<XY[]> {
  const at = await app.ruler();
  const box = await app.canvas().boundingBox();
  if (!box) throw new Error("no board shows");
  const [left, top] = isMaze ? at([-0.5, -0.5]).map((edge) => edge - MARGIN) : [box.x, box.y];
  return squares.map(at).map(([x, y]) => [x - left, y - top + CAPTION_HEIGHT]);
}

/** A GIF has 256 colours a frame, so each may be a little off. */
function nameOf(colour: number[]): string {
  const named = { ".": WHITE, f: FRONTIER, x: EXPANDED, R: ROUTE };
  const isNear = (other: number[]) => other.every((value, i) => Math.abs(value - colour[i]) < 8);
  return Object.entries(named).find(([, other]) => isNear(other))?.[0] ?? `(${colour})`;
}

test("a maze's GIF has a frame for each step, and the player keeps its place", async ({ app }) => {
  await app.page.setViewportSize({ width: 900, height: 500 });
  await app.visitMaze(`.S...E${"#".repeat(12)}\n`);
  await app.page.context().setOffline(true);
  await app.field("Step").fill("2");
  const corners = [0, 1, 2, 3, 4].map((x): XY => [x - 0.42, 0.42]);
  const pixels = await pixelsOf(app, [...corners, [4.3, 0]], true);
  const { frames, loops } = await decode(app, await app.downloadBytes(gifButton(app)), pixels);
  expect(frames.map(({ colours }) => colours.slice(0, 5).map(nameOf).join(""))).toEqual([
    ".f...",
    "fxf..",
    "fxxf.",
    "fxxxf",
    "fxxxx",
  ]);
  expect(frames.map(({ colours }) => nameOf(colours[5])).join("")).toBe("...fR");
  expect(frames.map(({ seconds }) => seconds)).toEqual([0.3, 0.3, 0.3, 0.3, 2]);
  expect(loops).toBe(true);
  await expect(app.field("Step")).toHaveValue("2");
});

test("the knight's GIF turns Fastest exact into A*, and ends on the route", async ({ app }) => {
  await app.page.setViewportSize({ width: 900, height: 600 });
  await app.visit(hashOf({ ...SCENE, tab: "knight", knight: { ...SCENE.knight, target: "6,3" } }));
  const pixels = await pixelsOf(app, [[4, 2]], false);
  const { frames } = await decode(app, await app.downloadBytes(gifButton(app)), pixels);
  await expect(app.field("Algorithm")).toHaveValue("astar");
  expect(frames.map(({ colours }) => nameOf(colours[0]) === "R")).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("two long searches on a wide screen make a GIF within the limits", async ({ app, page }) => {
  await page.setViewportSize({ width: 1800, height: 500 });
  await app.visitMaze(`S${`${".".repeat(90)}\n`.repeat(4).slice(1, -2)}E`);
  await app.button("Compare side by side").click();
  await app.settled();
  expect(Number(await app.field("Step").inputValue())).toBeGreaterThan(300);
  const { size, frames } = await decode(app, await app.downloadBytes(gifButton(app)), []);
  expect(size[0]).toBe(1280);
  expect(frames).toHaveLength(101);
});

test("a GIF can be cancelled, and stops if the board changes", async ({ app, page }) => {
  const downloads: unknown[] = [];
  page.on("download", (download) => downloads.push(download));
  await app.visit();
  // With the clock stopped, a recording gets no further than its first frame.
  await app.stopClock();
  await gifButton(app).click();
  await expect(app.field("Step")).toHaveValue("0");
  await app.button("Cancel the GIF").click();
  await page.clock.runFor(100);
  await expect(app.field("Step")).not.toHaveValue("0");

  await gifButton(app).click();
  await expect(page.getByText("Making a GIF")).toBeVisible();
  await app.choose("Algorithm", "dijkstra");
  await page.clock.runFor(100);
  await expect(page.getByText("The board changed")).toBeVisible();
  await expect(gifButton(app)).toBeVisible();
  expect(downloads).toEqual([]);
});
