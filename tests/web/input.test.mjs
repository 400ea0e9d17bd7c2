// Input does what the person meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  comesTo,
  choose,
  dialogCloses,
  drag,
  fieldK,
  holds,
  openPage,
  openSmall,
  placeOf,
  press,
  query,
  says,
  send,
  shows,
  SIZE,
} from "./browser.mjs";

async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

test("a number field keeps what is typed, and refuses it with the range", async (t) => {
  const page = await openPage(t);
  await retype(fieldK(page), "1.5");
  await fieldK(page).blur();
  assert.equal(await fieldK(page).inputValue(), "1.5");
  await says(page, ".refusal", "Type a whole number from 0 to 1,000,000,000.");
  await shows(page, /^50\|2/);
  await press(page, "New");
  await retype(page.getByLabel("Rows"), "5000");
  await press(page, "Empty");
  await says(page, "dialog .refusal", "Type a whole number from 1 to 4,000.");
  await retype(page.getByLabel("Rows"), "50");
  await press(page, "Empty");
  await says(page, ".under-board output", "50 × 27");
});

test("a double click in a dialog does not reach the board", async (t) => {
  const page = await openPage(t);
  await query(page, "CREATE TABLE first AS SELECT :level AS level");
  await says(page, ".console [role=status]", /Done/);
  await press(page, "New");
  const { x, y } = await page.getByRole("button", { name: /^The keep/ }).boundingBox();
  // The clock stands still, so that a busy machine cannot turn this into two single clicks.
  await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 }));
  await page.mouse.click(x + 30, y + 30);
  await dialogCloses(page);
  await page.mouse.click(x + 30, y + 30);
  await query(page, "SELECT level = :level FROM first");
  await says(page, ".console td", "1");
});

test("a click on a wall removes it, a stroke from one paints, and the tool Goal drags", async (t) => {
  const page = await openSmall(t);
  await drag(page, [2, 1], [2, 2]);
  await drag(page, [2, 1], [2, 3]);
  await drag(page, [2, 2]);
  await choose(page, "Goal");
  await drag(page, [3, 4], [1, 4]);
  await holds(page, "S00E/1010/0000/");
});

test("the slider stays under the pointer, and each change of k is undone by itself", async (t) => {
  const page = await openSmall(t);
  await fieldK(page).fill("40");
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  for (const [from, to, k] of [
    [0.97, 0.5, "20"],
    [0.5, 0.26, "10"],
  ]) {
    await page.mouse.move(x + from * width, y + height / 2);
    await page.mouse.down();
    for (let i = 1; i <= 6; i++) {
      await page.mouse.move(x + (from + ((to - from) * i) / 6) * width, y + height / 2);
      await shows(page, "6|0|0|10");
    }
    await page.mouse.up();
    assert.equal(await fieldK(page).inputValue(), k);
  }
  for (const k of ["20", "40", "0"]) {
    await press(page, "Undo");
    await comesTo(() => fieldK(page).inputValue(), k);
  }
});

test("a paste works after a click on a control, and prefers a spreadsheet's text to its picture", async (t) => {
  const page = await openSmall(t);
  for (const [control, text, figures] of [
    [page.getByRole("radio", { name: "Hard" }), "0\t0\n0\t0\n", "3|0|0|2"],
    [page.getByRole("slider"), "0\t0\n1\t0\n", "3|0|0|1"],
  ]) {
    await control.evaluate(async (element, text) => {
      const picture = new OffscreenCanvas(9, 9);
      picture.getContext("2d");
      const data = new DataTransfer();
      data.setData("text/plain", text);
      data.items.add(new File([await picture.convertToBlob()], "image.png", { type: "image/png" }));
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data, bubbles: true }));
    }, text);
    await shows(page, figures);
  }
});

test("a drop follows the options just typed", async (t) => {
  const page = await openPage(t);
  await press(page, "Open");
  await page.getByText("Options for reading").click();
  await page.locator("[name=walls]").fill("0");
  await send(page, "drop", "101\n111\n");
  await holds(page, "010/000/");
});

test("a notice does not move the board", async (t) => {
  const page = await openSmall(t);
  const before = await placeOf(page, SIZE, 1, 1);
  await drag(page, [1, 2], [3, 2]);
  await says(page, ".notices", /No path/);
  assert.deepEqual(await placeOf(page, SIZE, 1, 1), before);
});
