import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { hashOf, SCENE } from "./links";
import { leaper } from "./native";
import { expect, test } from "./playground";

const withoutLastColumn = (csv: string) => csv.replace(/,[^,\n]*$/gm, "");

/** A downloaded plot's words, and how many points each series has. */
const contentOf = (page: Page, svg: string) =>
  page.evaluate((svg) => {
    const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    const groups = [...root.querySelectorAll("g[aria-description]")];
    return {
      text: [...root.querySelectorAll("text")].map((text) => text.textContent).join(""),
      series: groups.map((group) => group.childElementCount),
      background: root.querySelector(":scope > rect")?.getAttribute("fill"),
    };
  }, svg);

test("shows where a formula overestimates", async ({ app, page }) => {
  await app.visitTab("heuristic");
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
  await app.visitTab("heuristic");
  const formula = `dx<dy ? dy : dx${" + 0 * min(dx, dy)".repeat(6)}`;
  await app.type("Targets", "12");
  await app.type("Seed", "7");
  await app.type("Formula", formula);
  await expect(page.locator(".plot svg").getByText("dx<dy ? dy : dx")).toHaveCount(2);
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
  const withoutTimes = (table: string) => table.replace(/,\d+\.\d{9},/g, ",");
  expect(withoutTimes(withoutLastColumn(csv))).toBe(
    withoutTimes(readFileSync(`${out}/results.csv`, "utf8")),
  );
  // Each target's first row is of zero, which finds the shortest.
  const rows = csv
    .trim()
    .split("\n")
    .map((row) => row.split(",").slice(-9));
  expect(rows.shift()?.join()).toMatch(/^length,.*,branching,shortest$/);
  const marks = rows.map(([length], at) => (length === rows[at - (at % 5)][0] ? "yes" : "no"));
  expect(marks).toContain("no");
  expect(rows.map((row) => row[8])).toEqual(marks);

  for (const [index, axis] of ["Nodes expanded", "Time (µs)"].entries()) {
    const svg = await app.download(app.button("SVG").nth(index));
    const { text, series, background } = await contentOf(page, svg);
    const settings = "piece knight: 12 random targets within ±30, seed 7";
    for (const words of [axis, "Solution length", "not the shortest", settings, ...names]) {
      expect(text).toContain(words);
    }
    expect(background).toBe("white");
    expect(series).toEqual([12, 12, 12, 12, 12]);
  }
});

test("no verdict outlives its formula, and a bad one shows the library's message as text", async ({
  app,
  page,
}) => {
  await app.visitTab("heuristic");
  await app.expectFigures({ admissible: "in range" });
  const verdicts = page.getByText(/admissible/);
  await app.field("Formula").fill("dx * 2");
  await expect(verdicts).toHaveCount(0);
  for (const [formula, words] of [
    ["<b>dx</b>", "<b>dx</b>"],
    ["dx=5", "=="],
    ["sqrt(dx-1)", "NaN"],
  ]) {
    await app.type("Formula", formula);
    const alert = page.getByRole("alert").first();
    await expect(alert).toContainText(words);
    expect(leaper(["heuristic", formula]).stderr).toContain(await alert.innerText());
    await expect(verdicts).toHaveCount(0);
  }
});

test("proves or refutes a formula for every square", async ({ app, page }) => {
  await app.visitTab("heuristic");
  const findings = page.getByLabel("Findings");
  for (const [formula, admissible, consistent, words] of [
    ["max(dx, dy) * 0.5001 - 1", "no", "no", "at 10002,1"],
    ["dx == 7 && dy == 7 ? 6 : 0", "proved", "no", "falls from 6 at 7,7"],
    ["sin(dx) / 9", "in range", "in range", "is not linear"],
    ["(dx + dy) / 3", "proved", "proved", "more than 1"],
  ]) {
    await app.type("Formula", formula);
    await app.expectFigures({ admissible: "in range" });
    await app.button("Prove for every square").click();
    await expect(findings).toContainText(words);
    await app.expectFigures({ admissible, consistent });
  }
  await app.choose("Moves", "orthogonal");
  await app.expectFigures({ admissible: "in range" });
});

test("a proof that runs out of time keeps what it has settled", async ({ app, page }) => {
  await app.visitTab("heuristic");
  const findings = page.getByLabel("Findings");
  // The solver's first and smallest budget settles one claim about this formula, and not the other.
  await app.type("Formula", "min(dx%7, dy%9) / 9");
  await app.hold("proveFormula");
  await app.button("Prove for every square").click();
  await app.pass(1);
  await app.pass(19);
  await expect(page.getByRole("progressbar", { name: "Proving" })).toBeVisible();
  await app.expectFigures({ admissible: "in range" });
  await app.pass(1);
  await app.expectFigures({ admissible: "proved", consistent: "in range" });
  await expect(findings).toContainText("consistent: undecided");
  await expect(findings).toContainText("exact: no, at 2,1");
  await expect(findings).toContainText("the time for a proof ran out");

  // A proof that has reported nothing says only that the time ran out.
  await app.type("Formula", "dx / 3");
  await app.button("Prove for every square").click();
  await app.pass(1);
  await app.pass(20);
  await expect(findings).toContainText("no proof was found in 20 seconds");
  await app.expectFigures({ admissible: "in range" });
});

test("a long experiment can be cancelled, and a download waits for it", async ({ app, page }) => {
  await app.visitTab("heuristic");
  await app.hold("experiment");
  await app.type("Targets", "2");
  await app.button("CSV").first().click();
  await app.pass(1);
  await expect(page.getByText("results.csv will download").first()).toBeVisible();
  await app.button("Cancel", page.locator(".plot")).click();
  await expect(app.button("Run again")).toBeVisible();
  await app.type("Targets", "3");
  await app.button("CSV").first().click();
  await app.pass(1);
  const [download] = await Promise.all([page.waitForEvent("download"), app.release()]);
  // A heading, and five heuristics on each of three targets.
  expect(readFileSync(await download.path(), "utf8").match(/\n/g)).toHaveLength(1 + 5 * 3);
  await expect(page.locator(".plot g[aria-description=zero] > *")).toHaveCount(6);
});

test("a knight's heuristic races for another piece, and one stall makes no point", async ({
  app,
  page,
}) => {
  const trial = { ...SCENE.trial, moves: "camel", instances: 2 };
  await app.visit(hashOf({ ...SCENE, tab: "heuristic", trial }));
  for (const worker of page.workers()) {
    // After each measurement, the clock jumps by a minute within the next search.
    await worker.evaluate(() => {
      const now = performance.now.bind(performance);
      let [readings, lost] = [0, 0];
      performance.now = () => now() + (++readings === 2 ? (lost += 60_000) : lost);
      Object.assign(self, { reportProgress: () => (readings = 0) });
    });
  }
  await app.type("Formula", "bound");
  const rows = (await app.download(app.button("CSV").first())).trim().split("\n").slice(1);
  const cells = rows.map((row) => row.split(","));
  expect(cells.map((row) => row[2]).join()).toBe("zero,exact,bound,zero,exact,bound");
  expect(cells.filter((row) => Number(row[6]) >= 60)).toEqual([]);
});

test("a downloaded plot says which searches it leaves out", async ({ app, page }) => {
  await app.visitTab("heuristic");
  // It draws the search away from the goal for ever.
  await app.type("Formula", "dx + dy > 40 ? 0 : 1e9");
  const { text } = await contentOf(page, await app.download(app.button("SVG").first()));
  expect(text).toContain("left out: 1 of 1 with dx + dy > 40");
});
