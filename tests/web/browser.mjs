// Debian's Chromium, and the steps that the tests of the page share.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const ROOT = process.env.ROOT;
export const PAGE = `file://${ROOT}/build/web/index.html`;
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);
export const scratch = mkdtempSync(`${tmpdir()}/wallbreak-`);

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
after(() => browser.close());
after(() => execFileSync("rm", ["-rf", scratch]));

/** Serves a folder until the test ends, and gives its address. */
export async function serve(t, folder) {
  const types = {
    html: "text/html",
    js: "text/javascript",
    mjs: "text/javascript",
    wasm: "application/wasm",
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    try {
      const bytes = readFileSync(folder + path);
      response.writeHead(200, { "content-type": types[path.split(".").pop()] }).end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** The test fails if a page throws, logs an error, or asks for anything but itself. */
export async function openProfile(t, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1300, height: 900 }, ...options });
  const troubles = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (failure) => troubles.push(failure.error().message));
  context.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on(
    "request",
    (request) => /index\.html|^(blob|data):/.test(request.url()) || troubles.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  return context;
}

export async function openTab(profile, address = PAGE) {
  const page = await profile.newPage();
  await page.goto(address);
  await page.locator(".figures").waitFor();
  return page;
}

export const openPage = async (t, address, options) => openTab(await openProfile(t, options), address);

export const phone = (width) => ({ viewport: { width, height: 800 }, hasTouch: true, isMobile: true });

/** Waits until `look` gives what is wanted. */
export async function comesTo(look, wanted) {
  const matches = (seen) => (wanted instanceof RegExp ? wanted.test(seen) : seen === wanted);
  let seen;
  for (const end = Date.now() + PATIENCE_MS; !matches((seen = await look())) && Date.now() < end;) {
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  assert.ok(matches(seen), `got ${seen}, wanted ${wanted}`);
}

/** The length, the breaks, the fewest breaks and the count, once all are of the present level. */
export const shows = (page, figures) =>
  comesTo(
    async () => (await page.locator(".figures dd[aria-busy=false]").allTextContents()).join("|"),
    figures,
  );

export const says = (page, selector, text) =>
  comesTo(async () => (await page.locator(selector).allTextContents()).join("|"), text);

export const press = (page, name) =>
  page
    .getByRole("button", { name, exact: typeof name === "string" })
    .last()
    .click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();

export const dialogCloses = (page) => page.locator("dialog").waitFor({ state: "detached" });
export const fieldK = (page) => page.getByRole("spinbutton", { name: "k" });

/** Unlike a click, `fill` does not wait for a dialog that is still at work. */
export async function setK(page, k) {
  await dialogCloses(page);
  await fieldK(page).fill(k);
}

export async function enter(page, text, options = {}) {
  await page.locator("nav").getByRole("button", { name: "Open" }).click();
  await page.getByLabel("Text of the level").fill(text);
  await page.getByText("Options for reading").click();
  for (const [name, value] of Object.entries(options)) {
    await page.locator(`[name=${name}]`)[name === "format" ? "selectOption" : "fill"](value);
  }
  await press(page, "Open");
}

export async function upload(page, name, buffer) {
  await page.locator("nav").getByRole("button", { name: "Open" }).click();
  await page.getByLabel("File").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

export async function query(page, sql) {
  await page.getByRole("textbox", { name: "SQL" }).click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(sql);
  await page.keyboard.press("Control+Enter");
}

/** The middle of a cell of a small level that is shown whole, whose cells then have 64 pixels. */
export async function placeOf(page, [rows, cols], row, col) {
  const box = await page.getByLabel("The level", { exact: true }).boundingBox();
  const middle = (first, room, count, index) => first + room / 2 + 64 * (index - 0.5 - count / 2);
  return [middle(box.x, box.width, cols, col), middle(box.y, box.height, rows, row)];
}

export const native = (sql) =>
  execFileSync("sqlite3", ["-cmd", `.load ${ROOT}/build/wallbreak`, ":memory:", sql], {
    encoding: "utf8",
  }).trim();

export const SIZE = [3, 4];

export async function openSmall(t, options) {
  const page = await openPage(t, PAGE, options);
  await enter(page, "3 4 0\nS...\n....\n...E");
  await shows(page, "6|0|0|10");
  return page;
}

export async function drag(page, ...cells) {
  await page.mouse.move(...(await placeOf(page, SIZE, ...cells[0])));
  await page.mouse.down();
  for (const cell of cells.slice(1)) await page.mouse.move(...(await placeOf(page, SIZE, ...cell)));
  await page.mouse.up();
}

export async function holds(page, rows) {
  await query(page, "SELECT replace(wallbreak_grid(:level), char(10), '/')");
  await says(page, ".console td", rows);
  await page.evaluate(() => scrollTo(0, 0));
}

/** Each step lists where all fingers are, as [x, y]. The fingers lift after the last. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of [...steps, []]) {
    const type = !fingers.length ? "touchEnd" : fingers.length > down ? "touchStart" : "touchMove";
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    down = fingers.length;
  }
}

export async function recentNames(page) {
  await press(page, "Recent");
  await page.getByText("on the board").waitFor();
  return page.getByLabel("Name").evaluateAll((fields) => fields.map((field) => field.value));
}

export const reopen = (page, name) =>
  page
    .getByRole("button", { name: `Open ${name}` })
    .first()
    .click();

export const send = (page, type, text) =>
  page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "dropped.txt"));
      else data.setData("text/plain", text);
      document.body.dispatchEvent(
        type === "drop"
          ? new DragEvent(type, { dataTransfer: data, bubbles: true })
          : new ClipboardEvent(type, { clipboardData: data, bubbles: true }),
      );
    },
    [type, text],
  );

export async function saved(page, way) {
  await press(page, "Save");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, way)]);
  return readFileSync(await download.path());
}

/** A PNG of a maze of 2 x 2 rooms, with two exits. */
export function pngOfMaze(page) {
  const lines = [
    [10, 10, 2, 42],
    [50, 10, 2, 42],
    [30, 10, 22, 2],
    [10, 50, 22, 2],
    [30, 10, 2, 22],
  ];
  return pngOf(page, 62, 62, lines);
}

/** A PNG on white, in which each of the rectangles [x, y, width, height] is black. */
export async function pngOf(page, width, height, rectangles) {
  const address = await page.evaluate(
    ([width, height, rectangles]) => {
      const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
      for (const rectangle of rectangles) pen.fillRect(...rectangle);
      return pen.canvas.toDataURL();
    },
    [width, height, rectangles],
  );
  return Buffer.from(address.split(",")[1], "base64");
}

export function libraryOf(name, csv) {
  execFileSync(`${ROOT}/build/bin/wallbreak`, ["import", `${scratch}/${name}`, "-"], { input: csv });
  return readFileSync(`${scratch}/${name}`);
}

export async function openSample(page, name) {
  await press(page, "New");
  await press(page, new RegExp(`^${name}`));
  await dialogCloses(page);
}

export const ENDLESS = "WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n FROM c) SELECT count(*) FROM c";

/** Those of the board that have this colour, once the next frame is drawn. */
export const countPixels = (page, colour) =>
  page.locator(".board > canvas").evaluate(async (canvas, [red, green, blue]) => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const pixels = new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    );
    return pixels.filter((pixel) => (pixel & 0xffffff) === ((blue << 16) | (green << 8) | red)).length;
  }, colour);
