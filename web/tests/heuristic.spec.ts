import { readFileSync } from "node:fs";
import { leaper } from "./native";
import { expect, test } from "./playground";

const withoutTimes = (csv: string) => csv.replace(/,[^,\n]*$/gm, "");

test("shows where a formula overestimates", async ({ app, page }) => {
  await app.visit("Try a heuristic");
  await app.type("Range", "8");
  for (const [formula, admissible] of [
    ["max(dx,dy)/2", "in range"],
    ["max(dx,dy)", "no"],
  ]) {
    await app.type("Formula", formula);
    await app.expectFigures({ admissible });
    await expect(page.getByLabel("Findings").locator(".prose")).toHaveText(
      leaper(["heuristic", formula, "--range", "8"]).stdout,
    );
  }
  await app.point([-4, 2]);
  await expect(app.readout()).toHaveText("-4,2 · h 4 · distance 2 · too high");
  const [over, under] = await app.colours([-4.4, 2.4], [2.4, 2.4]);
  expect(over[0] - over[2]).toBeGreaterThan(80);
  expect(under[0] - under[2]).toBeLessThan(0);
});

test("draws both plots, and downloads the program's experiment", async ({ app, page }, info) => {
  await app.visit("Try a heuristic");
  const formula = "dx<dy ? dy : dx";
  await app.type("Targets", "12");
  await app.type("Seed", "7");
  await app.type("Formula", formula);
  await expect(page.locator(".plot svg").getByText(formula)).toHaveCount(2);
  await app.settled();

  const names = ["zero", "manhattan3", "bound", "exact", formula];
  const out = info.outputPath();
  leaper([
    "experiment",
    "--instances",
    "12",
    "--range",
    "30",
    "--seed",
    "7",
    "--out",
    out,
    ...names.flatMap((name) => ["--heuristic", name]),
  ]);
  const csv = await app.download(app.button("CSV").first());
  expect(withoutTimes(csv)).toBe(withoutTimes(readFileSync(`${out}/results.csv`, "utf8")));

  for (const [index, axis] of ["Nodes expanded", "Time (µs)"].entries()) {
    const svg = await app.download(app.button("SVG").nth(index));
    const { text, series } = await page.evaluate((svg) => {
      const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
      const groups = [...root.querySelectorAll("g[aria-description]")];
      return { text: root.textContent, series: groups.map((group) => group.childElementCount) };
    }, svg);
    for (const words of [axis, "Solution length", "not the shortest", ...names])
      expect(text).toContain(words);
    expect(series).toEqual([12, 12, 12, 12, 12]);
  }
});

test("a bad formula shows the library's message as text and keeps the last", async ({
  app,
  page,
}) => {
  await app.visit("Try a heuristic");
  const findings = await page.getByLabel("Findings").innerText();
  for (const [formula, words] of [
    ["<b>dx</b>", "<b>dx</b>"],
    ["dx=5", "=="],
    ["sqrt(dx-1)", "NaN"],
  ]) {
    await app.type("Formula", formula);
    await expect(page.getByRole("alert")).toContainText(words);
    expect(leaper(["heuristic", formula]).stderr).toContain(
      await page.getByRole("alert").innerText(),
    );
    expect(await page.getByLabel("Findings").innerText()).toBe(findings);
  }
});

test("a long experiment can be cancelled", async ({ app, page }) => {
  await app.visit("Try a heuristic");
  await app.type("Targets", "2000");
  await app.button("Cancel", page.locator(".plot")).click();
  await expect(app.button("Run again")).toBeVisible();
  await app.type("Targets", "3");
  await expect(page.locator(".plot g[aria-description=zero] > *")).toHaveCount(6);
});
