// One action has one effect, and no state outlives its cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  comesTo,
  dialogCloses,
  drag,
  enter,
  fieldK,
  holds,
  openPage,
  openSample,
  openSmall,
  phone,
  placeOf,
  pngOfMaze,
  press,
  query,
  says,
  send,
  setK,
  shows,
  SIZE,
  touch,
  upload,
} from "./browser.mjs";

const EMPTY = "0000/0000/0000/";
const isChecked = (page, name) =>
  comesTo(() => page.getByRole("radio", { name, exact: true }).isChecked(), true);

test("what is pasted or dropped on the SQL editor is no level", async (t) => {
  const page = await openSmall(t);
  for (const type of ["paste", "drop"]) {
    await query(page, "SELECT 7");
    await says(page, ".console td", "7");
    await page.keyboard.press("Control+a");
    await page
      .locator(".cm-line span")
      .first()
      .evaluate((word, type) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", "0110");
        else data.items.add(new File(["0110"], "query.sql"));
        const { x: clientX, y: clientY } = word.getBoundingClientRect();
        const how = {
          bubbles: true,
          cancelable: true,
          clipboardData: data,
          dataTransfer: data,
          clientX,
          clientY,
        };
        word.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, how));
      }, type);
    await says(page, ".cm-content", /0110/);
    await holds(page, EMPTY);
  }
});

test("a swipe from the margin scrolls the page, and an early finger of a pinch paints nothing", async (t) => {
  const page = await openSmall(t, phone(390));
  const [x, y] = await placeOf(page, SIZE, 2, 2);
  await touch(page, [[x, y + 120]], [[x, y + 90]], [[x, y]], [[x, y - 60]]);
  assert.ok((await page.evaluate(() => scrollY)) > 100);
  await holds(page, EMPTY);
  await touch(
    page,
    [[x, y]],
    [[x + 20, y]],
    [
      [x + 20, y],
      [x + 90, y],
    ],
    [
      [x, y],
      [x + 110, y],
    ],
  );
  await holds(page, EMPTY);
  await press(page, "Undo");
  await says(page, ".under-board output", "14 × 27");
});

test("a finger beside an end paints or pans, and only one on the end drags it", async (t) => {
  const page = await openPage(t, undefined, phone(390));
  await enter(page, `1 29 9/S${".".repeat(27)}E`);
  await shows(page, "29|0|0|1");
  const { x, y, width, height } = await page.locator(".board > canvas").boundingBox();
  const at = (col) => [[x + 12 + ((width - 24) * (col - 0.5)) / 29, y + height / 2]];
  await touch(page, at(2), at(4));
  await shows(page, "29|3|3|1");
  await touch(page, at(1), at(15));
  await shows(page, "15|0|0|1");
  await choose(page, "Pan");
  await touch(page, at(15), at(3));
  await holds(page, `0111${"0".repeat(10)}S${"0".repeat(13)}E/`);
});

test("a tap on the cell last read only reads it in another view", async (t) => {
  const page = await openSmall(t, phone(390));
  for (const view of ["Distances", "Flow"]) {
    await choose(page, view);
    await page.evaluate(() => scrollTo(0, 0));
    await page.touchscreen.tap(...(await placeOf(page, SIZE, 2, 2)));
    await says(page, ".under-board output", /^Row 2, column 2: open, length/);
  }
  await holds(page, EMPTY);
});

test("a label of the plot sets its own k, and no click on the plot ends a game", async (t) => {
  const page = await openPage(t);
  await openSample(page, "The marsh");
  await page.locator(".plot[aria-busy=false]").getByText("23.73").click();
  await shows(page, /^23.73\|1/);
  await press(page, "Play");
  const { x, y, width } = await page.locator(".plot").boundingBox();
  await page.mouse.click(x + width / 2, y + 40);
  await press(page, "Right");
  await shows(page, /^23.73\|1/);
});

test("a file that is being read is shown as that, and closing Open cancels it", async (t) => {
  const page = await openSmall(t);
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const released = new Promise((resolve) => (window.release = resolve));
    Blob.prototype.arrayBuffer = function () {
      return released.then(() => arrayBuffer.call(this));
    };
  });
  await upload(page, "slow.txt", Buffer.from("01"));
  await says(page, "dialog [role=status]", "Reading slow.txt…");
  await press(page, "Close");
  await page.evaluate(() => window.release());
  await holds(page, EMPTY);
  await shows(page, "6|0|0|10");
});

test("the rule for corners follows the moves until it is set, and then outlives a reload", async (t) => {
  const page = await openPage(t);
  await enter(page, "4 4 0/S..#/..#./.#../#..E");
  await choose(page, "Octile (√2)");
  await shows(page, /^no path/);
  await choose(page, "Eight");
  await shows(page, /^4\|/);
  await choose(page, "None");
  await choose(page, "Four");
  await page.reload();
  await choose(page, "Eight");
  await isChecked(page, "None");
  await choose(page, "Two");
  await page.reload();
  await choose(page, "Octile (√2)");
  await isChecked(page, "Two");
});

test("ends that the page places are apart, and the notices about them go", async (t) => {
  const page = await openPage(t);
  await enter(page, "2 2 0/+ +-+/|   |/+ + +/|   |/+-+-+");
  await press(page, "Play");
  await press(page, "Place them for me");
  await shows(page, "3|0|0|2");
  await says(page, ".notices p", "");
});

test("a large k leaves no trace on the slider, and refused text none in the field", async (t) => {
  const page = await openSmall(t);
  const most = () => page.getByRole("slider").getAttribute("max");
  await setK(page, "5000");
  await comesTo(most, "5000");
  await setK(page, "3");
  await comesTo(most, "10");
  await fieldK(page).blur();
  await fieldK(page).selectText();
  await fieldK(page).pressSequentially("99999999999");
  await comesTo(most, "10");
  await enter(page, "1 2 3/00");
  await comesTo(() => fieldK(page).inputValue(), "3");
  await says(page, ".refusal", "");
});

test("the notices about a link, a picture and the page's k go when they are no longer true", async (t) => {
  const page = await openSmall(t);
  await press(page, "Save");
  await press(page, /^Link/);
  await says(page, ".notices p", /link is copied|Copy the page's address/);
  await dialogCloses(page);
  await drag(page, [2, 2]);
  await says(page, ".notices p", "");
  await upload(page, "maze.png", await pngOfMaze(page));
  await says(page, ".notices p", /^The picture shows/);
  await press(page, "Undo");
  await says(page, ".notices p", "");
  await send(page, "paste", "000");
  await says(page, ".notices p", /^This level holds no k, so it keeps the page's k of 0\./);
  await setK(page, "2");
  await says(page, ".notices p", "");
});
