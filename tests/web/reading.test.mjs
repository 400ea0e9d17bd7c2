// What the playground says and shows can be read: in its own words, and at a phone's width.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  comesTo,
  countPixels,
  drag,
  enter,
  libraryOf,
  openPage,
  openSample,
  openSmall,
  phone,
  placeOf,
  press,
  query,
  recentNames,
  says,
  shows,
  upload,
} from "./browser.mjs";

const FOREIGN_WORDS = /wallbreak[_ ]|\w+_row|json_|numpy\.|topnm|gzip -|FILE|BLOB|further option|', /;
const VIEWS = ["Path", "Distances", "Flow", "All best paths", "Shortcuts"];
const BEST_COLOUR = [0x0b, 0x7a, 0x4b];

const assertFitsScreen = async (page, width) =>
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);

const isInView = (locator) =>
  comesTo(
    () =>
      locator.evaluate(
        (element) =>
          element.getBoundingClientRect().top >= 0 &&
          element.getBoundingClientRect().bottom <= innerHeight + 1,
      ),
    true,
  );

test("every view of every sample opens at 390 px, with a key and no error", async (t) => {
  const page = await openPage(t, undefined, phone(390));
  for (const sample of ["The keep", "The cellar", "The foundry", "The labyrinth", "The marsh"]) {
    await openSample(page, sample);
    for (const view of VIEWS) {
      await choose(page, view);
      if (sample === "The marsh" && view === "Shortcuts") {
        await isInView(page.getByText("Shortcuts needs “Walls beside a diagonal move” set to Two."));
        await press(page, "Set it to Two");
      }
      await (view === "Path" ? shows(page, /^\d/) : says(page, ".outcome[aria-busy=false]", /\d/));
      await says(page, ".key li", view === "Flow" ? /all k breaks left.*Start\|Goal/ : /Start\|Goal/);
      await says(page, "[role=alert], .notices p", "");
      await assertFitsScreen(page, 390);
    }
  }
});

test("a tap tells a cell's values, and only a second one paints", async (t) => {
  const page = await openPage(t, undefined, phone(390));
  await enter(page, "2 3 0/S1E/000");
  for (const [view, col, told] of [
    ["Distances", 1, "Row 2, column 1: open, length 2"],
    ["Flow", 2, "Row 2, column 2: open, length 3, go right"],
  ]) {
    await choose(page, view);
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await placeOf(page, [2, 3], 2, col)));
    await says(page, ".under-board output", told);
  }
  await page.touchscreen.tap(...(await placeOf(page, [2, 3], 2, 2)));
  await says(page, ".notices", /No path/);
  const [board, notice] = await Promise.all(
    [".board", ".notices"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(notice.y >= board.y + board.height);
  await isInView(page.locator(".notices"));
});

test("Shortcuts marks the best wall, and lists the best few", async (t) => {
  const page = await openPage(t, undefined, phone(390));
  await enter(page, `4 30 0/S1E${"1".repeat(27)}/${`010${"1".repeat(27)}/`.repeat(2)}000${"1".repeat(27)}`);
  await shows(page, "9|0|0|1");
  const before = await countPixels(page, BEST_COLOUR);
  await choose(page, "Shortcuts");
  await says(
    page,
    ".best-walls li",
    "Row 1, column 2 saves 6|Row 2, column 2 saves 4|Row 3, column 2 saves 2",
  );
  await comesTo(async () => (await countPixels(page, BEST_COLOUR)) > before + 100, true);
  await press(page, "Row 2, column 2");
  await says(page, ".under-board output", "Row 2, column 2: wall, saves 4");
});

test("the plot labels its points whole, sets k on a click, and drops the last level's curve", async (t) => {
  const page = await openPage(t);
  await enter(page, "S#E\nmmm", { format: "chars", costs: '{"m": 65535}' });
  await says(page, ".plot[aria-busy=false] .length", "3|196607");
  const plot = await page.locator(".plot").boundingBox();
  for (const label of await page.locator(".plot .length").all()) {
    const { x, width } = await label.boundingBox();
    assert.ok(x >= plot.x && x + width <= plot.x + plot.width);
  }
  await page.mouse.click(plot.x + 10, plot.y + 50);
  await shows(page, "196607|0|0|1");
  await enter(page, "100");
  await says(page, ".plot .length", "");
});

test("messages name the page's controls", async (t) => {
  const page = await openPage(t);
  await enter(page, "type octile\nheight 2\nwidth 3\nmap\n@..\n..@");
  await says(page, ".notices", /^The start is on a wall. Place the ends with the tools Start and Goal./);
  await press(page, "Save");
  await press(page, /^SVG/);
  await says(page, "dialog [role=alert]", /is on a wall. Place the ends with the tools Start and Goal\.$/);
  await page.keyboard.press("Escape");
  await press(page, "Place them for me");
  await shows(page, "2|0|0|1");
  for (const text of [
    '{"grid": [[0]]}',
    "\x1F\x8B\x08\0",
    "II*\0\x08",
    "\x93NUMPY\x01",
    "\x89WBP\x01",
    "[[0 ... 1]]",
    "3\n2\n01\n00\n00",
    "P2 2 1 9 4 8",
    "S'S",
  ]) {
    await upload(page, "file", Buffer.from(text, "latin1"));
    assert.doesNotMatch(await page.locator("dialog [role=alert]").textContent(), FOREIGN_WORDS);
    await page.keyboard.press("Escape");
  }
});

test("an SVG opens as an image, or is named as one", async (t) => {
  const page = await openPage(t);
  await upload(page, "a.svg", Buffer.from("<svg><broken"));
  await says(page, "dialog [role=alert]", /This is an SVG image/);
  await page.keyboard.press("Escape");
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="10"><rect x="20" width="10" height="10"/></svg>';
  await upload(page, "a.svg", Buffer.from(`<?xml version="1.0"?>\n${svg}`));
  await says(page, "dialog .row .quiet", "1 × 5 cells");
  await press(page, "Open");
  await shows(page, "5|1|1|1");
});

test("at 320 px nothing sticks out, with a library too, and a result comes into view", async (t) => {
  const page = await openPage(t, undefined, phone(320));
  await upload(page, `${"long-".repeat(12)}.db`, libraryOf("wide.db", `name,grid\n${"a".repeat(90)},00\n`));
  await says(page, "dialog td", /aaa/);
  await page.keyboard.press("Escape");
  await query(page, "SELECT * FROM scored_puzzles, json_each('[1, 2, 3, 4, 5, 6, 7, 8, 9]')");
  await isInView(page.locator(".console .results"));
  await assertFitsScreen(page, 320);
  await press(page, "Play");
  await assertFitsScreen(page, 320);
});

test("the page carries the licences of its libraries", async (t) => {
  const text = await (await openPage(t)).locator("#licences").textContent();
  for (const name of [
    "preact",
    "@codemirror/view",
    "fflate",
    "idb-keyval",
    "@sqlite.org/sqlite-wasm",
    "musl",
  ])
    assert.ok(text.includes(name), name);
  assert.match(text, /Permission is hereby granted/);
});

test("Recent marks what was edited, and draws the ends", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2]);
  await recentNames(page);
  await says(page, ".recent li > span", /^3 × 4, edited, on the board\|3 × 4, (?!edited)/);
  const corners = await page
    .locator(".recent img")
    .first()
    .evaluate(async (image) => {
      await image.decode();
      const [width, height] = [image.naturalWidth, image.naturalHeight];
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [1, 7].map((at) =>
        pen
          .getImageData((at * width) / 8, (at * height) / 8, 1, 1)
          .data.slice(0, 3)
          .join(),
      );
    });
  assert.deepEqual(corners, ["11,122,75", "179,38,30"]);
});

test("Play names a diagonal move in words, and tells a phone of its buttons", async (t) => {
  const page = await openPage(t, undefined, phone(390));
  await enter(page, "2 2 0/S#/.E");
  await choose(page, "Octile (√2)");
  await press(page, "Play");
  await says(page, ".verdict", "Walk to a goal with the arrow buttons.");
  await press(page, "Down and right");
  await says(page, ".verdict", "You cannot go down and right: “Walls beside a diagonal move” forbids it.");
});

test("among small rooms, a click on a tag removes its wall, and the list zooms to one", async (t) => {
  const page = await openPage(t);
  const [posts, rooms] = [`+${"-+".repeat(100)}`, `|${" ".repeat(99)}|${" ".repeat(99)}|`];
  await enter(page, `1 100 0/${posts}/${rooms}/${posts}`);
  await choose(page, "Shortcuts");
  await says(page, ".best-walls li", /^Right of row 1, column 50 /);
  const tagged = await countPixels(page, BEST_COLOUR);
  const { x, y, width, height } = await page.locator(".board > canvas").boundingBox();
  await page.mouse.click(x + width / 2 + 8, y + height / 2 + 6);
  await shows(page, "100|0|0|1");
  await press(page, "Undo");
  await press(page, "Right of row 1, column 50");
  assert.ok((await countPixels(page, BEST_COLOUR)) < tagged);
  await page.mouse.move(x + width / 2 + 48, y + height / 2);
  await says(page, ".under-board output", /^Row 1, column 52/);
});

test("long labels of the plot stand apart", async (t) => {
  const page = await openPage(t);
  const costs = '{"a": 65535, ".": 100}';
  await enter(page, "S#.#.#.#E\n.H.H.H.H.\n....a....", { format: "chars", costs });
  for (const sample of [null, "The marsh"]) {
    if (sample) await openSample(page, sample);
    await says(page, ".plot[aria-busy=false] .length", /\|/);
    const boxes = await Promise.all(
      (await page.locator(".plot .length").all()).map((label) => label.boundingBox()),
    );
    for (const a of boxes)
      for (const b of boxes.filter((b) => b.x > a.x && Math.abs(b.y - a.y) < 10))
        assert.ok(b.x - (a.x + a.width) >= 4, JSON.stringify([a, b]));
  }
});

test("in the dark, walls stand out from the colours of Distances", async (t) => {
  const page = await openPage(t, undefined, { colorScheme: "dark" });
  await enter(page, "3 4 0/S.../.#../...E");
  await choose(page, "Distances");
  await says(page, ".outcome[aria-busy=false]", /6/);
  await countPixels(page, BEST_COLOUR);
  const luminance = (row, col) =>
    page.locator(".board > canvas").evaluate(
      (canvas, [row, col]) => {
        const [x, y] = [canvas.width / 2 + 64 * (col - 3) + 58, canvas.height / 2 + 64 * (row - 2.5) + 8];
        const [red, green, blue] = [...canvas.getContext("2d").getImageData(x, y, 1, 1).data].map(
          (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      },
      [row, col],
    );
  for (const cell of [
    [1, 2],
    [2, 3],
    [2, 4],
  ])
    assert.ok((await luminance(2, 2)) / (await luminance(...cell)) >= 3);
});

test("a long name leaves room for the library's other columns", async (t) => {
  const page = await openPage(t);
  await upload(page, "long.db", libraryOf("long.db", `name,grid\n${"a".repeat(200)},00\n`));
  await says(page, "dialog td", /aaa/);
  assert.ok(await page.locator("dialog .results").evaluate((list) => list.scrollWidth <= list.clientWidth));
});
