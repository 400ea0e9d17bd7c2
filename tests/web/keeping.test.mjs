// Nothing that a person made in the playground is lost.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  comesTo,
  dialogCloses,
  drag,
  enter,
  fieldK,
  holds,
  openPage,
  openProfile,
  openSample,
  openSmall,
  openTab,
  PAGE,
  pngOf,
  press,
  query,
  recentNames,
  reopen,
  ROOT,
  saved,
  says,
  setK,
  shows,
  upload,
} from "./browser.mjs";

const OLD = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/playground-0.3.0.json`, "utf8"));
const MARSH = /^18.9\|2/;

const reopenEdited = (page) =>
  page.locator(".recent li", { hasText: "edited" }).getByRole("button").first().click();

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
  await first.reload();
  const second = await openTab(first.context());
  await drag(first, [1, 2]);
  await recentNames(first);
  await first.keyboard.press("Escape");
  await recentNames(second);
  await reopenEdited(second);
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

test("a painted level outlives Undo past its beginning", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2]);
  await drag(page, [2, 3]);
  for (let i = 0; i < 3; i++) await press(page, "Undo");
  await page.reload();
  assert.deepEqual(await recentNames(page), ["The keep", "Typed level", "Typed level"]);
  await reopenEdited(page);
  await holds(page, "0100/0010/0000/");
});

test("a named version outlives further edits", async (t) => {
  const page = await openSmall(t);
  await drag(page, [1, 2]);
  await recentNames(page);
  await page.getByLabel("Name").first().fill("Mine");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await drag(page, [2, 3]);
  assert.deepEqual(await recentNames(page), ["Mine", "Mine", "Typed level", "The keep"]);
  await page.getByRole("button", { name: "Open Mine" }).nth(1).click();
  await holds(page, "0100/0000/0000/");
});

async function removeTyped(page) {
  await recentNames(page);
  const entry = page.locator(".recent li", { has: page.getByRole("button", { name: "Open Typed level" }) });
  await entry.getByRole("button", { name: "Remove" }).click();
  await press(page, "Remove for good");
  await entry.waitFor({ state: "detached" });
}

test("a level that is removed while another tab shows it is stored again", async (t) => {
  const first = await openSmall(t);
  await first.reload();
  const second = await openTab(first.context());
  await openSample(second, "The cellar");
  await removeTyped(second);
  await openSample(first, "The marsh");
  assert.ok((await recentNames(first)).includes("Typed level"));
});

test("a removed level does not come back in a new tab", async (t) => {
  const first = await openPage(t);
  const second = await openTab(first.context());
  await enter(second, "000");
  await shows(second, "3|0|0|1");
  await second.goto("about:blank");
  await removeTyped(first);
  assert.deepEqual(await recentNames(await openTab(first.context())), ["The keep"]);
});

test("the page works where IndexedDB cannot even be opened", async (t) => {
  const profile = await openProfile(t);
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
  });
  const page = await openTab(profile);
  await says(page, ".notices", /cannot store the level/);
  await query(page, "CREATE TABLE t AS SELECT 7 AS n; SELECT n FROM t");
  await says(page, ".console td", "7");
});
