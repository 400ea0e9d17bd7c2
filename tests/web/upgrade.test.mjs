// What an earlier version of the playground stored opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";
import {
  dialogCloses,
  openPage,
  openProfile,
  openTab,
  PAGE,
  press,
  query,
  recentNames,
  ROOT,
  says,
  shows,
} from "./browser.mjs";

const inflate = (text) => [...inflateRawSync(Buffer.from(text, "base64"))];
const fixture = (version) =>
  JSON.parse(readFileSync(`${ROOT}/tests/fixtures/playground-${version}.json`, "utf8"), (_, value) =>
    value?.deflated ? { raw: inflate(value.deflated) } : value,
  );

/** Opens the page in a browser that has this storage, in which { raw } stands for bytes. */
async function openWith(t, storage) {
  const profile = await openProfile(t);
  const setup = await profile.newPage();
  await setup.route("**/index.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await setup.goto(PAGE);
  await setup.evaluate(async (text) => {
    const stored = JSON.parse(text, (_, value) => (value?.raw ? new Uint8Array(value.raw) : value));
    Object.assign(localStorage, stored.localStorage);
    for (const [database, stores] of Object.entries(stored.indexedDB)) {
      const [[name, entries]] = Object.entries(stores);
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      };
      await new Promise((resolve) => (opening.onsuccess = () => resolve(opening.result.close())));
    }
  }, JSON.stringify(storage));
  return openTab(profile);
}

test("what version 0.3.0 stored, and its link, open whole", async (t) => {
  const MARSH = /^18.9\|2/;
  const old = fixture("0.3.0");
  await shows(await openPage(t, PAGE + old.link), MARSH);
  const database = { bytes: { raw: inflate(old.databaseDeflated) }, name: old.libraryName };
  const page = await openWith(t, {
    localStorage: { wallbreak: old.localStorage },
    indexedDB: { "keyval-store": { keyval: { "wallbreak-database": database } } },
  });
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

test("what version 0.4.0 stored opens whole", async (t) => {
  const page = await openWith(t, fixture("0.4.0"));
  await shows(page, "5|0|0|1");
  await press(page, "Run");
  await says(page, ".console td", "mine");
  await press(page, "Library");
  await says(page, "dialog td", "corner|1|not scored");
  await page.keyboard.press("Escape");
  const names = await recentNames(page);
  assert.deepEqual(names, [...Array(4).fill("Typed level"), "Rooms", "The keep"]);
  // Each level that is opened goes to the top, so the last entry is another each time.
  for (const told of ["14 27 2", "2 2 1", "2 3 1", "2 3 3", "1 4 0", "1 5 0"]) {
    await page.locator(".recent li > button").last().click();
    await dialogCloses(page);
    await query(
      page,
      "SELECT printf('%s %s %s', i ->> 'rows', i ->> 'cols', i ->> 'k') FROM (SELECT wallbreak_info(:level) AS i)",
    );
    await says(page, ".console td", told);
    await recentNames(page);
  }
});
