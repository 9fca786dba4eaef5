// Each thing that leans on the browser: workers, canvas, history, streams and plots.
// Playwright drives only its own build of Firefox, so Puppeteer drives the system's.

import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { firefoxPath } from "./browsers";
import { frozen } from "./native";

test("works in Firefox", async ({ baseURL }) => {
  const browser = await launch({ browser: "firefox", executablePath: firefoxPath() });
  try {
    const [page] = await browser.pages();
    const faults: unknown[] = [];
    page.on("pageerror", (error) => faults.push(error));
    const click = (text: string) => page.locator(`:is(label, button)::-p-text(${text})`).click();
    const expectText = (selector: string, text: string) =>
      expect
        .poll(() => page.$eval(selector, (element) => element.textContent).catch(String))
        .toContain(text);

    await page.goto(`${baseURL}/${frozen("link-v1.txt").trim()}`);
    await click("Maze");
    await expectText("[data-figure=cost]", "9.500000");
    // The middle square is magma, and opening it gives 1 + 2.5 + 1 + 1 + 1 + 1.
    await click("Erase");
    await page.locator("canvas").click();
    await expectText("[data-figure=cost]", "7.500000");
    await page.reload();
    await expectText("[data-figure=cost]", "7.500000");

    await page.locator("[aria-label=Rewind]").click();
    await page.locator('[aria-label="Step forward"]').click();
    await expectText(".position", "1 / ");
    await page.locator("[aria-label=Play]").click();
    await expect
      .poll(() => page.$eval(".position", (element) => element.textContent))
      .toMatch(/^(\d+) \/ \1$/);

    // In place of the download, the GIF goes on the page, where the browser must decode it.
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = function () {
        const picture = Object.assign(new Image(), { src: this.href });
        picture.onload = () => (document.title = `${this.download} decoded`);
      };
    });
    await page.locator('[aria-label="Download as a GIF"]').click();
    await expectText("title", "search.gif decoded");

    await click("Try a heuristic");
    await click("max");
    await click("Prove");
    await expectText("[data-figure=admissible]", "proved");
    await expectText(".plot .drawing", "max(dx, dy) / 2");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
