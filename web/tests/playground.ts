// The page as a user meets it: by its labels, its pixels and its downloads.

import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { hashOf, SCENE, withMaze } from "./links";
import { installTiming } from "./timing";

export type XY = [x: number, y: number];

export const ROUTE = [0x55, 0x27, 0xd6];
export const WHITE = [255, 255, 255];

export class Playground {
  constructor(readonly page: Page) {}

  /** The page as it first opens. A link to a tab or a maze gets there sooner than clicks do. */
  async visit(hash = "") {
    await this.load(`/${hash}`);
    await this.settled();
  }
  visitTab(tab: "knight" | "heuristic") {
    return this.visit(hashOf({ ...SCENE, tab }));
  }
  visitMaze(text: string) {
    return this.visit(hashOf(withMaze(text)));
  }

  async settled() {
    await this.canvas().waitFor();
    await this.page.evaluate(() => timing.settled());
  }
  /** Keeps back the answers to such calls, so that they stay under way until `release`. */
  async hold(method: string) {
    await this.settled();
    await this.page.evaluate((method) => timing.hold(method), method);
  }
  release() {
    return this.page.evaluate(() => timing.release());
  }
  /** Lets time pass, once all calls but those that are held are answered. */
  async pass(seconds: number) {
    await this.settled();
    await this.page.evaluate((seconds) => timing.pass(seconds), seconds);
  }
  /** From now on the player moves only by `page.clock.runFor`. */
  async stopClock() {
    await this.settled();
    await this.page.clock.pauseAt(Date.now() + 3_600_000);
  }

  pane(index = 0) {
    return this.page.locator(".pane").nth(index);
  }
  canvas() {
    return this.page.locator("canvas").first();
  }
  readout(index = 0) {
    return this.pane(index).getByLabel("Square");
  }
  figure(name: string, index = 0) {
    return this.pane(index).locator(`[data-figure="${name}"]`);
  }
  field(label: string, index = 0) {
    return this.page
      .getByLabel(label, { exact: true })
      .and(this.page.locator("input, select"))
      .nth(index);
  }
  option(label: string, value: string) {
    return this.field(label).locator(`option[value="${value}"]`);
  }
  button(name: string, within: Page | Locator = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  async pick(name: string) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }
  async choose(label: string, value: string, index = 0) {
    await this.field(label, index).selectOption(value);
  }
  async type(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press("Enter");
  }

  /** Does what pasting does, on the board. */
  async paste(text: string) {
    await this.canvas().evaluate((canvas, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      canvas.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async expectFigures(figures: Record<string, string>, index = 0) {
    for (const [name, value] of Object.entries(figures)) {
      await expect(this.figure(name, index)).toHaveText(value);
    }
  }

  async drop(name: string, content: string | Buffer) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      [name, [...Buffer.from(content)]] as const,
    );
    await this.canvas().dispatchEvent("drop", { dataTransfer });
  }

  /** Opens a map and waits for its answer. */
  async open(text: string) {
    await this.button("Open").click();
    await this.page.getByLabel("Map text").fill(text);
    await this.page.getByLabel("--wall").press("Enter");
    await expect(this.page.getByRole("dialog")).toBeHidden();
    await this.settled();
  }

  async generate(kind: string, width: number, height: number, seed: number) {
    await this.choose("Kind", kind);
    await this.field("Width").fill(String(width));
    await this.field("Height").fill(String(height));
    await this.field("Seed").fill(String(seed));
    await this.button("Generate").click();
  }

  async downloadBytes(button: Locator) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path());
  }
  async download(button: Locator) {
    return (await this.downloadBytes(button)).toString();
  }
  saved() {
    return this.download(this.button("Save"));
  }

  async shared() {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button("Share").click();
    await expect(this.page.getByText("Link copied")).toBeVisible();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Loads an address as someone else would, with nothing left of the page before. */
  async load(address: string) {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address);
  }

  /** How many of the board's pixels are of a colour. */
  async count(colour: number[]) {
    await this.settled();
    return this.canvas().evaluate((canvas: HTMLCanvasElement, colour) => {
      const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      let count = 0;
      for (let at = 0; data && at < data.length; at += 4) {
        if (colour.every((value, channel) => data[at + channel] === value)) count++;
      }
      return count;
    }, colour);
  }

  /** Where squares are on the screen, learnt by pointing at the middle of the board. */
  async ruler() {
    await this.settled();
    await this.canvas().hover();
    await expect(this.readout()).toHaveText(/^-?\d+,-?\d+/);
    const [x0, y0] = (await this.readout().innerText()).split(/[, ]/).map(Number);
    const box = await this.page.locator(".cursor").first().boundingBox();
    if (!box) throw new Error("no cursor shows");
    const down = (await this.canvas().getAttribute("aria-label")) === "Maze" ? 1 : -1;
    return ([x, y]: XY): XY => [
      box.x + box.width * (x - x0 + 0.5),
      box.y + box.height * ((y - y0) * down + 0.5),
    ];
  }

  async point(square: XY) {
    await this.page.mouse.move(...(await this.ruler())(square));
  }

  /** One square makes a click. */
  async drag(first: XY, ...others: XY[]) {
    const at = await this.ruler();
    await this.page.mouse.move(...at(first));
    await this.page.mouse.down();
    for (const square of others) await this.page.mouse.move(...at(square));
    await this.page.mouse.up();
  }

  /** Squares may be fractions, to look beside a route or a label. */
  async colours(...squares: XY[]) {
    const pixels = squares.map(await this.ruler());
    return this.canvas().evaluate((canvas: HTMLCanvasElement, pixels) => {
      const { left, top } = canvas.getBoundingClientRect();
      return pixels.map(([x, y]) => {
        const at = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio] as const;
        const data = canvas.getContext("2d")?.getImageData(...at, 1, 1).data ?? [];
        return [...data].slice(0, 3);
      });
    }, pixels);
  }
}

/** Every test also fails on an uncaught error, or a request for anything but the page. */
export const test = base.extend<{ app: Playground }>({
  app: async ({ page }, use) => {
    const faults: string[] = [];
    await page.addInitScript(installTiming);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) {
        faults.push(request.url());
      }
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
