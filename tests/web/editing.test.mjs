// The playground's board, rules, views and game.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import {
  choose,
  comesTo,
  drag,
  holds,
  openSmall,
  SIZE,
  enter,
  native,
  openPage,
  placeOf,
  press,
  ROOT,
  says,
  serve,
  setK,
  shows,
  upload,
  countPixels,
} from "./browser.mjs";

const PATH_COLOUR = [0x15, 0x59, 0xd6];
const SAMPLE = /^\d+\|2\|\d\|[\d,]+$/;

test("one file under 2 MB solves a sample at once, from a static host too", async (t) => {
  assert.ok(statSync(`${ROOT}/build/web/index.html`).size < 2_000_000);
  await shows(
    await openPage(t, `${await serve(t, `${ROOT}/build/web`)}/index.html`, { colorScheme: "dark" }),
    SAMPLE,
  );
});

test("each tool paints, the ends can be dragged, and a stroke is undone as one", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2], [3, 2]);
  await shows(page, "no path|–|1|0");
  await says(page, ".notices", /No path with 0 breaks. It takes 1./);
  await press(page, "Undo");
  await shows(page, "6|0|0|10");
  await page.keyboard.press("Control+y");
  await press(page, "Allow 1 break");
  await shows(page, "6|1|1|6");
  await choose(page, "Strong");
  await drag(page, [1, 3], [3, 3]);
  await shows(page, "no path|–|3|0");
  await choose(page, "Erase");
  await drag(page, [1, 3]);
  await choose(page, "Cost");
  await page.getByRole("spinbutton", { name: "Cost" }).fill("300");
  await drag(page, [1, 4]);
  await shows(page, "305|1|1|1");
  await choose(page, "Hard");
  await drag(page, [2, 4]);
  await drag(page, [1, 1], [1, 2], [2, 1]);
  await choose(page, "Goal");
  await drag(page, [3, 1]);
  await holds(page, "0100/S11H/E11E/");
  await drag(page, [3, 4]);
  await holds(page, "0100/S11H/E110/");
});

test("the keyboard paints, and drags an end", async (t) => {
  const page = await openSmall(t);
  await page.getByLabel("The level", { exact: true }).focus();
  for (const key of ["Shift+ArrowRight", "ArrowRight", "Space", "ArrowDown", "Shift+ArrowLeft"])
    await page.keyboard.press(key);
  await says(page, ".under-board output", "Row 2, column 2: wall");
  await holds(page, "0S10/0110/000E/");
});

test("at a phone's width a tap paints, two fingers only zoom, and nothing sticks out", async (t) => {
  const page = await openSmall(t, { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.touchscreen.tap(...(await placeOf(page, SIZE, 2, 2)));
  await shows(page, "6|0|0|4");
  const touch = await page.context().newCDPSession(page);
  const [x, y] = await placeOf(page, SIZE, 2, 3);
  for (const [type, gap] of [
    ["touchStart", 40],
    ["touchMove", 20],
    ["touchEnd", 0],
  ]) {
    const touchPoints = gap
      ? [
          { x: x - gap, y, id: 1 },
          { x: x + gap, y, id: 2 },
        ]
      : [];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await page.mouse.move(x - 64, y);
  await says(page, ".under-board output", "Row 2, column 1: open");
  await holds(page, "0000/0100/0000/");
  await page.locator(".console").scrollIntoViewIfNeeded();
  assert.equal((await page.locator(".figures").boundingBox()).y, 0);
});

test("the wheel zooms, the pan tool pans, and Fit shows it all again", async (t) => {
  const page = await openSmall(t);
  const [x, y] = await placeOf(page, SIZE, 1, 2);
  const isOver = async (at, cell) => (await page.mouse.move(at, y), says(page, ".under-board output", cell));
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 340);
  await isOver(x + 64, /column 4/);
  await press(page, "Fit");
  await choose(page, "Pan");
  await drag(page, [2, 2], [2, 3]);
  await isOver(x, /column 1/);
});

test("k, the moves and the corners change the answers and the plot", async (t) => {
  const page = await openPage(t);
  await enter(page, "6 4 1/0100/1110/1000/0000/0111/0000");
  await shows(page, "15|1|1|3");
  await comesTo(
    () => page.locator(".plot").getAttribute("aria-label"),
    "Lengths: 15 with 1 break, 9 with 2 breaks",
  );
  await page.getByRole("slider").fill("2");
  await shows(page, /^9\|2\|1/);
  await choose(page, "Eight");
  await shows(page, /^6\|/);
  await choose(page, "Octile (√2)");
  await shows(page, /^9\|/);
  await choose(page, "Two");
  await shows(page, /^7.24\|/);
  await choose(page, "None");
  await choose(page, "Eight");
  assert.ok(await page.getByRole("radio", { name: "None" }).isChecked());
});

test("each view draws something else, and the console has its query", async (t) => {
  const page = await openPage(t);
  await enter(page, "4 3 0/S1E/0H0/010/000");
  const pictures = new Set();
  for (const [view, outcome, name] of [
    ["Distances", /9$/, "distances"],
    ["Flow", /9$/, "flow"],
    ["All best paths", "9 cells", "best_cells"],
    ["Shortcuts", "2 walls", "shortcuts"],
  ]) {
    await choose(page, view);
    await says(page, ".cm-content", new RegExp(`wallbreak_${name}`));
    await says(page, ".outcome[aria-busy=false]", outcome);
    await comesTo(
      async () =>
        pictures.has(await page.locator(".board > canvas").evaluate((canvas) => canvas.toDataURL())),
      false,
    );
    pictures.add(await page.locator(".board > canvas").evaluate((canvas) => canvas.toDataURL()));
  }
});

test("a game refuses a bad move, counts as it goes, and tells how far it was from the best", async (t) => {
  const page = await openPage(t);
  await enter(page, "S#E\n.m#", { format: "chars", costs: '{"m": 3}' });
  await setK(page, "1");
  const play = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press(page, "Play");
  await play("ArrowRight", "s", "d");
  await says(page, ".verdict", "You cannot go right: you have too few breaks left for that wall.");
  await says(page, ".progress", "Length so far 5 · Breaks left 0");
  await play("w");
  await says(page, ".progress", "Length so far 6 · Breaks left 0"); // the wall has stayed broken
  await play("Backspace", "Control+z", "Backspace", "ArrowUp");
  await says(page, ".verdict", "You cannot go up: it would leave the level.");
  await says(page, ".progress", "Length so far 1 · Breaks left 1");
  assert.equal(await countPixels(page, PATH_COLOUR), 0);
  await play("ArrowDown", "ArrowRight", "ArrowRight", "ArrowUp");
  await says(
    page,
    ".verdict",
    "Your length is 7, which is 4 more than the best. You left the best paths with move 1, down.",
  );
  await comesTo(async () => (await countPixels(page, PATH_COLOUR)) > 0, true);
  await press(page, "Again");
  await press(page, "Right");
  await press(page, "Right");
  await says(page, ".verdict", "A best path! Your length is 3.");
});

test("a walk that is longer by under a hundredth is no best path", async (t) => {
  const page = await openPage(t);
  // 169 × √2 is 239.002.
  const puzzle = "wallbreak_puzzle('1 70/999 169', 'format', 'fields', 'costs', 'values', 'moves', 'octile')";
  await upload(page, "level.wbp", Buffer.from(native(`SELECT hex(${puzzle})`), "hex"));
  await shows(page, "240|0|0|1");
  await press(page, "Play");
  await press(page, "Down and right");
  await says(
    page,
    ".verdict",
    "Your length is 240, which is a little more than the best. You left the best paths with move 1, down and right.",
  );
});

test("a level to order is that of SQL, with its k and four moves", async (t) => {
  const page = await openPage(t);
  await choose(page, "Octile (√2)");
  await press(page, "New");
  for (const [name, value] of Object.entries({
    Rows: 14,
    Columns: 21,
    Seed: 7,
    "Walls to break": 4,
    Decoys: 500,
  }))
    await page.getByLabel(name).fill(String(value));
  await press(page, "Level to order");
  await page.getByText("lower decoys").waitFor();
  await page.getByLabel("Decoys").fill("5");
  await press(page, "Level to order");
  await shows(page, new RegExp(`^${native("SELECT wallbreak(wallbreak_level(15, 21, 4, 5, 7), 4)")}\\|4\\|`));
});

test("seeded levels are those of SQL, at 1000x1000 too, and a level can be resized", async (t) => {
  const page = await openPage(t);
  for (const [kind, side, grid] of [
    ["Maze", 21, "wallbreak_maze(21, 21, 7)"],
    ["Random walls", 1000, "wallbreak_random(1000, 1000, 35, 7)"],
  ]) {
    await press(page, "New");
    for (const [name, value] of [
      ["Rows", side],
      ["Columns", side],
      ["Seed", 7],
    ])
      await page.getByLabel(name).fill(String(value));
    await press(page, kind);
    await shows(
      page,
      new RegExp(`^${native(`SELECT length || '\\|' || breaks FROM wallbreak_score(${grid}, 2)`)}\\|`),
    );
  }
  await enter(page, "S1./.HE");
  await press(page, "New");
  await page.getByLabel("Rows").fill("1");
  await page.getByLabel("Columns").fill("4");
  await press(page, "Resize this level");
  await holds(page, "S1E0/");
});
