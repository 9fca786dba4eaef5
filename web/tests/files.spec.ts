import type { Page } from "@playwright/test";
import { leaper, nativeFigures } from "./native";
import { expect, test } from "./playground";

const A_STAR = ["maze", "--algorithm", "astar"];
const PICTURE = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];

test("reads dropped and pasted maps as the program does", async ({ app, page }) => {
  await app.visit();
  const judge = "\ufeff3 4\r\nS . ! E\r\n. # ! .\r\n. . . .\r\n";
  await app.drop("judge.txt", judge);
  await app.expectFigures(nativeFigures(A_STAR, judge));

  const pgm = `P2\n7 5\n255\n${[...PICTURE.join("")].map((c) => (c === "#" ? 0 : 255)).join(" ")}\n`;
  await app.drop("maze.pgm", pgm);
  await app.expectFigures(nativeFigures(A_STAR, pgm));

  const movingAi = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..T..\n.....\n";
  await app.drop("tiny.map", movingAi);
  await app.expectFigures(nativeFigures([...A_STAR, "--from", "0,0", "--to", "4,2"], movingAi));
  await expect(page.getByText("marks no start")).toBeVisible();

  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("E..S.E"));
  await app.canvas().press("Control+v");
  await app.expectFigures({ cost: "2" });

  await page.evaluate(() => navigator.clipboard.writeText("S~E"));
  await app.canvas().press("Control+v");
  await expect(page.getByLabel("Map text")).toHaveValue("S~E");
  await app.type("--cost", "~=4");
  await app.expectFigures({ cost: "5" });
});

/** The picture, drawn by the browser with so many pixels a square. */
async function pictureFile(page: Page, type: string, cell = 1, wall = "navy", floor = "ivory") {
  const url = await page.evaluate(
    ([rows, type, cell, wall, floor]) => {
      const canvas = document.createElement("canvas");
      Object.assign(canvas, { width: 7 * cell, height: 5 * cell });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      [...rows.join("")].forEach((square, index) => {
        context.fillStyle = square === "#" ? wall : floor;
        context.fillRect((index % 7) * cell, Math.floor(index / 7) * cell, cell, cell);
      });
      return canvas.toDataURL(type);
    },
    [PICTURE, type, cell, wall, floor] as const,
  );
  return Buffer.from(url.split(",")[1], "base64");
}

test("reads pictures that the browser decodes, and calls a damaged one that", async ({
  app,
  page,
}) => {
  await app.visit();
  const png = await pictureFile(page, "image/png");
  await app.button("Open").click();
  await page
    .getByLabel("Map file")
    .setInputFiles({ name: "m.png", mimeType: "image/png", buffer: png });
  await app.expectFigures({ ...nativeFigures(A_STAR, png), cost: "8" });

  // A note offers --cell, and leads back to the dialog.
  await app.drop("large.png", await pictureFile(page, "image/png", 10));
  await expect(page.getByText("--cell 10")).toBeVisible();
  await app.button("Options").click();
  await app.type("--cell", "10");
  await app.expectFigures({ cost: "8" });

  await app.drop("photo.jpg", await pictureFile(page, "image/jpeg", 8));
  // From the gap's corner to the other's: 3 squares and 1 pixel across, and 5 squares less 1 down.
  await app.expectFigures({ cost: String(3 * 8 + 1 + (5 * 8 - 1)) });

  await app.drop("damaged.png", Buffer.from(png).fill(1, 17, 23));
  await expect(page.getByRole("alert")).toContainText("may be damaged");
});

test("a picture gives the program's map, under each option", async ({ app, page }) => {
  await app.visit();
  const cases: [type: string, wall: string, floor: string, options: string[]][] = [
    ["image/png", "#b4b4b4", "white", []],
    ["image/png", "#ff800080", "transparent", []],
    ["image/jpeg", "#444", "#eee", []],
    ["image/png", "white", "black", ["--invert"]],
    ["image/png", "#606060", "#a0a0a0", ["--threshold", "128"]],
  ];
  for (const [type, wall, floor, options] of cases) {
    const buffer = await pictureFile(page, type, 5, wall, floor);
    await app.button("Open").first().click();
    await page.getByText("Pictures").click();
    if (options[0] === "--invert") await page.getByLabel("--invert").check();
    if (options[0] === "--threshold") await app.field("--threshold").fill(options[1]);
    await page.getByLabel("Map file").setInputFiles({ name: "maze", mimeType: type, buffer });
    await expect(page.getByRole("dialog")).toBeHidden();
    const field = (map: string | Buffer, ...args: string[]) =>
      leaper(["field", ...args], map).stdout;
    expect(field(buffer, ...options)).not.toBe("");
    expect(field(await app.saved()), `${wall} on ${floor}`).toBe(field(buffer, ...options));
  }
  const png = await pictureFile(page, "image/png", 5);
  await app.drop("cut.png", png.subarray(0, -14));
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("the dialog has the options that messages offer", async ({ app, page }) => {
  await app.visit();
  await app.drop("table.csv", "0,1,0\n0,1,0\n0,0,0\n1,1,0\n");
  await expect(page.getByRole("alert")).toContainText("--wall");
  await app.type("--wall", "1");
  await app.expectFigures({ cost: "5" });

  await app.drop("table.txt", "2 2\n1 1\n1 1\n");
  await app.field("--from").fill("0,0");
  await app.field("--to").fill("1,0");
  await page.getByText("Tables").click();
  await page.getByLabel("--weights").check();
  await app.field("--to").press("Enter");
  await expect(page.getByRole("alert")).toContainText("--size-line");
  await app.choose("--size-line", "no");
  await app.field("--to").press("Enter");
  await app.expectFigures({ cost: "2" });

  await app.drop("spaces.csv", "S,,#\n#,,E\n");
  await expect(page.getByRole("alert")).toContainText("--open ' '");
  await app.type("--open", "' '");
  await app.expectFigures({ cost: "3" });
});

test("reads rasters, and tables whose zeros, labels or empty cells need an option", async ({
  app,
  page,
}) => {
  await app.visitTab("knight");
  const ends = ["--from", "0,0", "--to", "2,1"];
  const heading = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\nNODATA_value 255\n";
  const raster = `${heading}1 1 2\n1 255 3\n`;
  await app.drop("ground.asc", raster);
  // One step at a mean cost of 1, and a diagonal at a mean of 2.
  const cost = (10 * (1 + 2 * Math.SQRT2)).toFixed(6);
  await app.expectFigures({ cost });
  expect(leaper(["maze", ...ends], raster).stdout).toBe(`${cost}\n`);
  expect(leaper(["maze"], await app.saved()).stdout).toBe(`${cost}\n`);

  const retry = async (option: string, set: () => Promise<unknown>) => {
    await expect(page.getByRole("alert")).toContainText(option);
    await set();
    await app.field("--wall").press("Enter");
  };
  const weighted = () => retry("--weights", () => page.getByLabel("--weights").check());
  await app.drop("costs.csv", "1,-1,5\n2,3,4\n");
  await page.getByLabel("--weights").check();
  await app.type("--no-data", "-1");
  await app.expectFigures({ cost: String(2 + 3 + 4) });

  await app.drop("zeros.csv", "4,0,0\n9,9,7\n");
  await weighted();
  await retry("--zero", () => app.choose("--zero", "free"));
  await app.expectFigures({ cost: "7" });

  await app.drop("labelled.csv", "0,1,2\n5,6,7\n3,9,8\n");
  await page.getByLabel("--weights").check();
  await app.field("--wall").press("Enter");
  await retry("--labels", () => app.choose("--labels", "row"));
  await app.expectFigures({ cost: String(3 + 9 + 8) });

  await app.drop("gap.csv", "2,3\n,\n4,5\n");
  await page.getByLabel("--weights").check();
  await app.field("--wall").press("Enter");
  await retry("--no-data ''", () => app.field("--no-data").fill("''"));
  await app.expectFigures({ cost: "No route" });

  await app.drop("tiles.csv", "a title; and more\n7,60,7\n7,83,12\n7,7,7\n12,54,7\n");
  await app.field("--skip").fill("1");
  await app.type("--wall", "54-83");
  await app.expectFigures({ cost: "5" });
});

test("a bad file shows its message as text and loses nothing", async ({ app, page }) => {
  await app.visit();
  await app.drag([20, 8], [20, 12]);
  const before = await app.saved();

  const name = "<img src=x onerror=alert(1)>.txt";
  const short = "2 3\nS..\n.E\n";
  await app.drop(name, short);
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(name);
  expect(leaper(["maze"], short).stderr).toContain((await alert.innerText()).slice(name.length));

  for (const [file, content, words] of [
    ["huge.txt", "30000 30000\nSE\n", "huge.txt"],
    ["empty.txt", "", "empty.txt"],
    ["cut.png", Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"), "cannot be decoded"],
    ["vast.gif", Buffer.from("GIF89a\0 \0 \0\0\0,\0\0\0\0\0 \0 \0\x02\0;", "latin1"), "8192x8192"],
    ["levels.txt", "2 1 2\nS.\n\n.E\n", "2 levels"],
    ["oblong.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ndx 2\ndy 3\n1 1\n", "not square"],
    ["ros.yaml", "image: a.pgm\nresolution: 0.05\norigin: [0, 0, 0]\n", "ROS"],
  ] as const) {
    await app.drop(file, content);
    await expect(alert).toContainText(words);
  }
  await app.button("Close").click();
  expect(await app.saved()).toBe(before);
});
