// Nothing that a person made in the playground is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import {
  comesTo,
  dialogCloses,
  drag,
  ENDLESS,
  enter,
  fieldK,
  holds,
  libraryOf,
  openPage,
  openProfile,
  openSample,
  openSmall,
  openTab,
  PAGE,
  pngOf,
  press,
  query,
  ROOT,
  saved,
  says,
  setK,
  shows,
  upload,
} from "./browser.mjs";

const OLD = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/playground-0.3.0.json`, "utf8"));
const MARSH = /^18.9\|2/;

async function recentNames(page) {
  await press(page, "Recent");
  await page.getByText("on the board").waitFor();
  return page.getByLabel("Name").evaluateAll((fields) => fields.map((field) => field.value));
}

const reopen = (page, name) =>
  page
    .getByRole("button", { name: `Open ${name}` })
    .first()
    .click();

test("a level that is replaced or shrunk stays in the list, which can be renamed and pruned", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2]);
  await drag(page, [2, 3]);
  await openSample(page, "The marsh");
  await page.reload();
  assert.deepEqual(await recentNames(page), ["The marsh", "Typed level", "Typed level", "The keep"]);
  await page.getByLabel("Name").nth(1).fill("Mine");
  await page.keyboard.press("Enter");
  await press(page, "Remove");
  await press(page, "Remove for good");
  await comesTo(() => page.locator(".recent img").count(), 3);
  await reopen(page, "Mine");
  await holds(page, "0100/0010/0000/");

  await press(page, "New");
  await page.getByLabel("Rows").fill("1");
  await press(page, "Resize this level");
  await page.reload();
  await holds(page, "0100/");
  await recentNames(page);
  await page.getByRole("button", { name: "Open Mine" }).nth(1).click();
  await holds(page, "0100/0010/0000/");
});

/** Makes the list of levels wait until this tab is closed or reloaded, as a busy disk would. */
const stallList = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("wallbreak-levels").onsuccess = ({ target }) => {
          const levels = target.result.transaction("levels", "readwrite").objectStore("levels");
          const stayBusy = () => resolve(void (levels.count().onsuccess = stayBusy));
          stayBusy();
        };
      }),
  );

test("levels that were still on their way to the list outlive a reload", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2]);
  await recentNames(page);
  await page.keyboard.press("Escape");
  await stallList(page);
  await drag(page, [2, 3]);
  await openSample(page, "The cellar");
  await openSample(page, "The marsh");
  await page.reload();
  assert.deepEqual(await recentNames(page), [
    "The marsh",
    "The cellar",
    "Typed level",
    "Typed level",
    "The keep",
  ]);
  await reopen(page, "Typed level");
  await holds(page, "0100/0010/0000/");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["wallbreak"]);
});

test("the last edit of a closed tab is kept, whatever another tab does next", async (t) => {
  const first = await openSmall(t);
  await first.reload();
  const second = await openTab(first.context());
  await stallList(first);
  await drag(first, [1, 2]);
  await first.goto("about:blank");
  await openSample(second, "The cellar");
  await second.reload();
  assert.deepEqual(await recentNames(second), ["The cellar", "Typed level", "Typed level", "The keep"]);
  await reopen(second, "Typed level");
  await holds(second, "0100/0000/0000/");
});

test("an edit that another tab has opened is not replaced by the next edit", async (t) => {
  const first = await openSmall(t);
  await drag(first, [1, 2]);
  await recentNames(first);
  await first.keyboard.press("Escape");
  const second = await openTab(first.context());
  await recentNames(second);
  await reopen(second, "Typed level");
  await holds(second, "0100/0000/0000/");
  await recentNames(second);
  await drag(first, [2, 3]);
  assert.deepEqual(await recentNames(first), ["Typed level", "Typed level", "Typed level", "The keep"]);
});

test("a slow reload opens the last edit, though it set out with the address before it", async (t) => {
  const page = await openSmall(t);
  await comesTo(() => page.evaluate(() => localStorage.wallbreak.includes("Typed level")), true);
  await page.route("**/index.html", (route) => setTimeout(() => route.continue(), 1000));
  await setK(page, "7");
  await page.reload();
  assert.equal(await fieldK(page).inputValue(), "7");
});

test("somebody's link, and a second tab, leave the level in the list", async (t) => {
  const first = await openSmall(t);
  await first.reload();
  const second = await openTab(first.context());
  await drag(second, [2, 2]);
  await openSample(second, "The cellar");
  await drag(first, [1, 2]);
  await Promise.all([first.waitForEvent("close"), first.close({ runBeforeUnload: true })]);
  await shows(await openTab(first.context(), PAGE + OLD.link), MARSH);
  const last = await openTab(first.context());
  const grids = [];
  for (const i of [0, 1, 2]) {
    await recentNames(last);
    await last.getByRole("button", { name: "Open Typed level" }).nth(i).click();
    await dialogCloses(last);
    await query(last, `SELECT ${i} || replace(wallbreak_grid(:level), char(10), '')`);
    await says(last, ".console td", new RegExp(`^${i}`));
    grids.push((await last.locator(".console td").textContent()).slice(1));
  }
  assert.deepEqual(grids.sort(), ["000000000000", "000001000000", "010000000000"]);
});

test("a level too large for a link outlives a reload, with a short address", async (t) => {
  const page = await openPage(t);
  await press(page, "Open");
  await page.getByText("Options for reading").click();
  await page.locator("[name=costs]").fill("values");
  const buffer = Buffer.concat([
    Buffer.from("P5 950 950 255\n"),
    randomBytes(950 * 950).map((cost) => cost || 1),
  ]);
  await page.getByLabel("File").setInputFiles({ name: "costs.pgm", mimeType: "text/plain", buffer });
  await comesTo(() => page.evaluate(() => location.hash), /^#view=path&recent=[\w-]+$/);
  await page.reload();
  await says(page, ".under-board output", "950 × 950");
  await says(await openTab(page.context()), ".under-board output", "950 × 950");
  await says(await openPage(t, page.url()), ".notices", /not stored in this browser/);
});

test("a browser that stores nothing says so", async (t) => {
  const profile = await openProfile(t);
  await profile.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const page = await openTab(profile);
  await says(page, ".notices", /cannot store the level/);
  await query(page, "CREATE TABLE t AS SELECT 7 AS n; SELECT n FROM t");
  await says(page, ".notices", /cannot store the console's tables/);
  await query(page, "SELECT n + 1 FROM t");
  await says(page, ".console td", "8");
});

test("what version 0.3.0 stored, and its link, open whole", async (t) => {
  await shows(await openPage(t, PAGE + OLD.link), MARSH);
  const profile = await openProfile(t);
  const setup = await profile.newPage();
  await setup.route("**/index.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await setup.goto(PAGE);
  await setup.evaluate(
    ([old, bytes]) =>
      new Promise((resolve) => {
        localStorage.setItem("wallbreak", old.localStorage);
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () =>
          opening.result
            .createObjectStore("keyval")
            .put({ bytes: new Uint8Array(bytes), name: old.libraryName }, "wallbreak-database");
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    [OLD, [...inflateRawSync(Buffer.from(OLD.databaseDeflated, "base64"))]],
  );
  const page = await openTab(profile);
  await shows(page, MARSH);
  await press(page, "Run");
  await says(page, ".console td", "mine");
  await press(page, "Library");
  await says(page, "dialog td", "corner|1|not scored");
  await press(page, "Close the library");
  await dialogCloses(page);
  await page.reload();
  await query(page, "SELECT name FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'");
  await says(page, ".console td", "notes");
  assert.deepEqual(await recentNames(page), ["My level"]);
});

test("the console's tables outlive a library, a second tab and Stop, and can be downloaded", async (t) => {
  const page = await openPage(t);
  const other = await openTab(page.context());
  await query(page, "CREATE TABLE a AS SELECT 'a;b' AS n");
  await says(page, ".console [role=status]", /Done/);
  await query(other, "CREATE TABLE b(n)");
  await says(other, ".console [role=status]", /Done/);
  await upload(page, "one.db", libraryOf("one.db", "name,grid\nfirst,00\n"));
  await says(page, "dialog td", /first/);
  await page.keyboard.press("Escape");

  await query(page, `CREATE TABLE c AS SELECT name FROM puzzles; ${ENDLESS}`);
  await says(page, ".console [role=status]", "Running…");
  await comesTo(async () => {
    await query(other, "SELECT name FROM c");
    await says(other, ".outcome-of-query", /row in|no such/);
    return (await other.locator(".console td").allTextContents()).join();
  }, "first");
  await press(page, "Library");
  await says(page, "dialog td", /first/);
  await press(page, "Close the library");
  await press(page, "Stop");
  await says(page, ".console [role=alert]", "Stopped.");
  await query(page, "SELECT n, name, (SELECT count(*) FROM b) FROM a, c");
  await says(page, ".console td", "a;b|first|0");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(
    execFileSync("sqlite3", [
      await download.path(),
      "SELECT group_concat(name) FROM sqlite_schema",
    ]).toString(),
    "a,b,c\n",
  );
});

test("a transaction never overwrites what another tab has stored", async (t) => {
  const page = await openPage(t);
  const other = await openTab(page.context());
  await query(page, "BEGIN; CREATE TABLE a(n)");
  await says(page, ".console [role=status]", /Done/);
  await query(other, "CREATE TABLE b(n)");
  await says(other, ".console [role=status]", /Done/);
  await query(page, "COMMIT");
  await says(page, ".console [role=alert]", /Another tab changed the tables/);
  await query(page, "SELECT name FROM sqlite_schema");
  await says(page, ".console td", "b");
});

test("text holds k, and is not offered where it would lose something", async (t) => {
  const page = await openPage(t);
  await press(page, "Save");
  await says(page, ".cards b", "Packed puzzle|SVG|Link");
  await page.keyboard.press("Escape");
  for (const text of ["2 3 5\n010\n110\n", "2 3 4\n1 1\n1 2\n010\n110\n"]) {
    await enter(page, text);
    assert.equal((await saved(page, /^Text/)).toString(), text);
  }
});

test("an image's default cell size keeps every wall and gap", async (t) => {
  const page = await openPage(t);
  for (const [side, rectangles, cells, figures] of [
    [1200, [[601, 0, 1, 1200]], 1200, /^2399\|1\|1\|/],
    [
      601,
      [
        [1, 0, 1, 600],
        [3, 1, 1, 600],
      ],
      601,
      /^1201\|[12]\|0\|/,
    ],
    [900, [[300, 0, 300, 600]], 3, /^5\|0\|0\|/],
  ]) {
    await upload(page, "maze.png", await pngOf(page, side, side, rectangles));
    await says(page, "dialog .row .quiet", `${cells} × ${cells} cells`);
    await press(page, "Open");
    await shows(page, figures);
  }
  await upload(page, "maze.png", await pngOf(page, 2500, 2500, [[1, 0, 1, 2500]]));
  await says(page, "dialog [role=alert]", /more cells than the editor takes. Choose 2 pixels or more/);
  await page.getByLabel("Pixels in a cell").fill("2");
  await says(page, "dialog .notice", /a thin wall or gap may be lost/);
});
