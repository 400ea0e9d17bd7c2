// What goes into the playground and comes out of it: files, links, the console and libraries.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import {
  choose,
  comesTo,
  enter,
  native,
  openPage,
  PAGE,
  press,
  query,
  ROOT,
  says,
  saved,
  scratch,
  send,
  setK,
  shows,
  upload,
} from "./browser.mjs";

const MARKUP = '<img src=x onerror="document.title=1">';
const MUD = ["S%mE/.H~.", { format: "chars", costs: '{"m": 3, "~": 300}', strengths: '{"%": 2}' }];

test("a level can be dropped or pasted, and a bad one leaves it as it was", async (t) => {
  const page = await openPage(t);
  await send(page, "drop", "2 3 1\r\n010\r\n110\r\n");
  await shows(page, "4|1|1|1");
  await send(page, "paste", "[[0,0],[0,0]]");
  await shows(page, "3|0|0|2");
  await send(page, "paste", "0,12,0\n0,12,0");
  await says(
    page,
    "dialog [role=alert]",
    /^Line 1, column 3: .* with “format” set to fields and “walls” filled in under “Options for reading”\.$/,
  );
  await shows(page, "3|0|0|2");
  await page.locator("[name=format]").selectOption("fields");
  await page.locator("[name=walls]").fill("12");
  await press(page, "Open");
  await shows(page, "4|1|1|2");
});

test("a file in its own characters is sniffed, and a person can say what each value is", async (t) => {
  const page = await openPage(t);
  await setK(page, "0");
  await send(page, "paste", "WWWW\nP.WW\nW..G");
  await shows(page, "5|0|0|1");
  await page.getByText("It was read with walls W, start P, and goal G.").waitFor();
  await press(page, "Read it otherwise");
  assert.equal(await page.getByLabel("W × 7").inputValue(), "wall");
  await page.getByLabel("W × 7").selectOption("open");
  await page.getByLabel(". × 3").selectOption("wall");
  await press(page, "Open");
  await shows(page, /^7\|0\|0/);

  await send(page, "paste", "4,10,10\n7,7,10\n5,10,10\n9,9,9");
  await page.getByLabel("7 × 2").selectOption("hard");
  await page.getByLabel("9 × 3").selectOption("wall");
  await page.getByLabel("4 × 1").selectOption("start");
  await page.getByLabel("5 × 1").selectOption("goal");
  await press(page, "Open");
  await shows(page, "7|0|0|1");

  await enter(page, "0200/0110/0300", { walls: "1" });
  await says(page, ".notices", /There are no ends/);
  await press(page, "Place them for me");
  await shows(page, /^6\|/);
});

test("what is saved is what the extension writes, and opens again", async (t) => {
  const page = await openPage(t);
  await enter(page, ...MUD);
  await shows(page, "6|2|2|1");
  const puzzle = `wallbreak_puzzle('${MUD[0]}', 'k', 2${Object.entries(MUD[1])
    .flat()
    .map((word) => `, '${word}'`)
    .join("")})`;
  const packed = await saved(page, /^Packed/);
  assert.equal(packed.toString("hex").toUpperCase(), native(`SELECT hex(${puzzle})`));
  assert.equal((await saved(page, /^SVG/)).toString().trim(), native(`SELECT wallbreak_svg(${puzzle})`));
  await press(page, "New");
  await press(page, /^The marsh/);
  await shows(page, /^18.9\|2/);
  await upload(page, "level.wbp", packed);
  await shows(page, "6|2|2|1");
});

test("an image is read with a threshold and a cell size", async (t) => {
  const page = await openPage(t);
  const png = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 40, height: 10 });
    const pen = canvas.getContext("2d");
    pen.fillRect(10, 0, 10, 10);
    pen.fillStyle = "#aaa";
    pen.fillRect(20, 0, 10, 10);
    return canvas.toDataURL().split(",")[1];
  });
  for (const [threshold, figures] of [
    ["127", "4|1|1|1"],
    ["200", "4|2|2|1"],
  ]) {
    await upload(page, "level.png", Buffer.from(png, "base64"));
    await page.getByLabel("Pixels in a cell").fill("10");
    await page.getByLabel("Threshold").fill(threshold);
    await press(page, "Open");
    await shows(page, figures);
  }
});

test("a link holds the level, and a reload loses nothing", async (t) => {
  const page = await openPage(t);
  await enter(page, ...MUD);
  await choose(page, "Flow");
  await query(page, "CREATE TABLE IF NOT EXISTS t AS SELECT 7 AS n; SELECT n FROM t");
  await says(page, ".console td", "7");
  await press(page, "Save");
  await press(page, /^Link/);
  const other = await openPage(t, await page.evaluate(() => location.href));
  await shows(other, "6|2|2|1");
  assert.ok(await other.getByRole("radio", { name: "Flow" }).isChecked());

  await setK(page, "1");
  await page.reload();
  await shows(page, "no path|–|2|0");
  await says(page, ".cm-content", /SELECT n FROM t/);
  await query(page, "SELECT n + 1 FROM t");
  await says(page, ".console td", "8");
});

test("a bad link gives a message, and leaves the level", async (t) => {
  const page = await openPage(t, `${PAGE}#level=!!`);
  await says(page, ".notices", /link is damaged/);
  await enter(page, "000");
  await shows(page, "3|0|0|1");
  await page.evaluate(
    (level) => (location.hash = `level=${level}`),
    deflateRawSync(`010\n0<0\n${MARKUP}`).toString("base64url"),
  );
  await says(page, ".notices", /^Line 2, column 2: '<' is not a cell/);
  await shows(page, "3|0|0|1");
});

test("the console runs each example, shows pictures, and runs no markup", async (t) => {
  const page = await openPage(t);
  const examples = await page.locator(".console option:enabled").allTextContents();
  assert.ok(examples.length >= 10);
  for (const name of examples) {
    await query(page, "SELECT no_such_column");
    await says(page, ".console [role=alert]", /no such column/);
    await page.getByLabel("Examples").selectOption(name);
    await press(page, "Run");
    await says(page, ".console [role=status]", /[1-9]\d* rows? in/);
  }
  await press(page, "Open this level");
  await says(page, ".under-board output", "15 × 25");
  await query(
    page,
    `SELECT wallbreak_svg('010', 1), '${MARKUP}' AS '${MARKUP}', '<svg xmlns="http://www.w3.org/2000/svg" onload="top.document.title=1"/>' -- the end`,
  );
  await comesTo(
    () => page.getByAltText("Length 3, 1 break").evaluate((image) => image.naturalWidth > 0),
    true,
  );
  await says(page, ".console td", `|${MARKUP}|`);
  assert.equal(await page.title(), "wallbreak playground");
});

test("a library's puzzles can be browsed and opened, and another database is refused", async (t) => {
  const file = `${scratch}/library.db`;
  const rows = `name,grid,k,start_row,start_col,goal_row,goal_col\n"${MARKUP.replaceAll('"', '""')}",010/110,1,1,3,1,1\nbad,0?,1,,,,\n`;
  execFileSync(`${ROOT}/build/bin/wallbreak`, ["import", file, "-"], { input: rows });
  execFileSync(`${ROOT}/build/bin/wallbreak`, ["score", file]);
  execFileSync("sqlite3", [file, "PRAGMA journal_mode = WAL"]);
  execFileSync("sqlite3", [`${scratch}/other.db`, "CREATE TABLE t(a)"]);
  const page = await openPage(t);
  await upload(page, "library.db", readFileSync(file));
  await says(page, "dialog td", `${MARKUP}|1|3|bad|1|an error`);
  await press(page, "bad");
  await says(page, "dialog [role=alert]", /'\?' is not a cell/);
  await page.getByLabel("Find by name").fill("IMG");
  await says(page, "dialog td", `${MARKUP}|1|3`);
  await press(page, MARKUP);
  await shows(page, "3|1|1|1");
  await upload(page, "other.db", readFileSync(`${scratch}/other.db`));
  await says(page, "dialog [role=alert]", /no library/);
  await page.keyboard.press("Escape");
  await query(page, "SELECT count(*) FROM scored_puzzles");
  await says(page, ".console td", "2");
});
