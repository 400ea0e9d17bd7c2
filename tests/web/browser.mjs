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

/** The test fails if the page throws, logs an error, or asks for anything but itself. */
export async function openPage(t, address = PAGE, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1300, height: 900 }, ...options });
  const page = await context.newPage();
  const troubles = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  context.on(
    "request",
    (request) => /index\.html|^(blob|data):/.test(request.url()) || troubles.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(troubles, []);
  });
  await page.goto(address);
  await page.locator(".figures").waitFor();
  return page;
}

/** Waits until `look` gives what is wanted. */
export async function comesTo(look, wanted) {
  const matches = (seen) => (wanted instanceof RegExp ? wanted.test(seen) : seen === wanted);
  let seen;
  for (const end = Date.now() + 60_000; !matches((seen = await look())) && Date.now() < end;) {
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
