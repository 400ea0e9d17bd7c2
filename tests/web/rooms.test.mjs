// Mazes of rooms in the playground: opening, drawing, editing, playing and saving them.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  comesTo,
  countPixels,
  drag,
  enter,
  holds,
  native,
  openPage,
  openSample,
  pngOfMaze,
  press,
  saved,
  says,
  setK,
  shows,
  upload,
} from "./browser.mjs";

const EMPTY = "+-+-+-+-+/|       |/+ + + + +/|       |/+ + + + +/|       |/+-+-+-+-+/";
const WALLED = "+-+-+-+-+/| |     |/+ + + + +/| |     |/+ + + + +/| |     |/+-+-+-+-+/";
const THIN_WALL = [178, 108, 70];

async function openRooms(t, art) {
  const page = await openPage(t);
  await choose(page, "Cost");
  await enter(page, `3 4 0/${art}`);
  await says(page, "[aria-label=Tool] label", "Wall|Hard|Erase|Start|Goal|Pan");
  return page;
}

test("thin walls are painted along a line, removed by a click, and erased by crossing them", async (t) => {
  const page = await openRooms(t, EMPTY);
  assert.ok(await page.getByRole("radio", { name: "Eight" }).isDisabled());
  await drag(page, [0.6, 1.5], [3.4, 1.55]);
  await shows(page, "no path|–|1|0");
  await holds(page, WALLED);
  assert.ok((await countPixels(page, THIN_WALL)) > 3 * 64 * 4);
  await drag(page, [1, 1.45]);
  await choose(page, "Hard");
  await drag(page, [1.5, 4]);
  await choose(page, "Erase");
  await drag(page, [2, 1], [2, 2]);
  await holds(page, "+-+-+-+-+/|       |/+ + + +H+/|       |/+ + + + +/| |     |/+-+-+-+-+/");
  await drag(page, [1, 1], [2, 2]);
  await shows(page, "4|0|0|3");
});

test("the keys reach each side, and Shortcuts names one", async (t) => {
  const page = await openRooms(t, EMPTY);
  await page.getByLabel("The level", { exact: true }).focus();
  for (const key of ["ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown"]) await page.keyboard.press(key);
  await choose(page, "Shortcuts");
  await says(page, ".best-walls li", /^Right of row 1, column 1 makes a path of 6\|/);
  await press(page, "Right of row 2, column 1");
  await says(page, ".under-board output", "Right of row 2, column 1: wall, makes a path of 6");
  await holds(page, WALLED);
});

test("a maze of rooms is played, saved, resized and kept", async (t) => {
  const page = await openRooms(t, WALLED);
  await press(page, "Play");
  await page.keyboard.press("ArrowRight");
  await says(page, ".verdict", /cannot go right: you have too few breaks/);
  await press(page, "Allow 1 break");
  await press(page, "Play");
  for (const key of "dddss") await page.keyboard.press(key);
  await says(page, ".verdict, .progress", /^A best path!.*Breaks left 0$/);
  assert.equal(
    (await saved(page, /^Packed/)).toString("hex").toUpperCase(),
    native(`SELECT hex(wallbreak_puzzle('${WALLED}', 'k', 1))`),
  );
  const text = await saved(page, /^Text/);
  await press(page, "New");
  await page.getByLabel("Columns").fill("1");
  await press(page, "Resize this level");
  await shows(page, "3|0|0|1");
  await upload(page, "level.txt", text);
  await shows(page, "6|1|1|10");
  await page.reload();
  await shows(page, "6|1|1|10");
});

test("a generated maze of rooms is perfect, and drawn at any size", async (t) => {
  const page = await openPage(t);
  await press(page, "New");
  await page.getByLabel("Rows").fill("300");
  await page.getByLabel("Columns").fill("400");
  await press(page, "Maze of rooms");
  await setK(page, "0");
  await shows(page, `${(Number(native("SELECT wallbreak(wallbreak_maze(599, 799, 1), 0)")) + 1) / 2}|0|0|1`);
  assert.ok((await countPixels(page, [255, 255, 255])) < 100_000);
  await openSample(page, "The labyrinth");
  await comesTo(async () => (await countPixels(page, THIN_WALL)) > 1000, true);
});

test("a picture of a maze opens by room, or by the pixel if asked", async (t) => {
  const page = await openPage(t);
  await upload(page, "maze.png", await pngOfMaze(page));
  await says(page, ".notices p", /^The picture shows a maze of 2 × 2 rooms/);
  await holds(page, "+-+-+/| | |/+ + +/|   |/+-+-+/");
  await press(page, "Read it by the pixel");
  await press(page, "Open");
  await says(page, ".under-board output", "31 × 31");

  const pbm =
    "P1 9 9 000000000 010011110 010010010 010010010 010010010 010000010 010000010 011110010 000000000";
  await upload(page, "maze.pbm", Buffer.from(pbm));
  await press(page, "Read it by the pixel");
  await press(page, "Open");
  await says(page, ".under-board output", "9 × 9");
});
