// The console's tables, transactions and Stop.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { comesTo, ENDLESS, libraryOf, openPage, openTab, press, query, says, upload } from "./browser.mjs";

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

test("a script that fails is rolled back, so the next table is stored", async (t) => {
  const page = await openPage(t);
  await query(page, "BEGIN; CREATE TABLE a(x); INSERT INTO nope VALUES (1); COMMIT;");
  await says(page, ".console [role=alert]", "no such table: nope. The transaction is rolled back.");
  await query(page, "CREATE TABLE b(x)");
  await says(page, ".console [role=status]", /^Done/);
  await page.reload();
  await query(page, "SELECT name FROM sqlite_schema");
  await says(page, ".console td", "b");
});

test("an open transaction is shown, and outlives a typo", async (t) => {
  const page = await openPage(t);
  await query(page, "BEGIN; CREATE TABLE a(x)");
  await says(page, ".console .notice", /A transaction is open/);
  await query(page, "SELEKT");
  await says(page, ".console .notice", /A transaction is open.*syntax error$/);
  await press(page, "Commit");
  await says(page, ".console [role=status]", /^Done/);
  await page.reload();
  await query(page, "SELECT name FROM sqlite_schema");
  await says(page, ".console td", "a");
});

test("Stop ends a long script between two statements too, and keeps what it has done", async (t) => {
  const page = await openPage(t);
  // This stops it while the page, and not the worker, is busy: at the tenth write to the browser's storage.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let count = 0;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "keyval" && ++count === 10)
        [...document.querySelectorAll("button")].find(({ textContent }) => textContent === "Stop").click();
      return put.apply(this, values);
    };
  });
  await query(page, `CREATE TABLE t(n); ${"INSERT INTO t VALUES (1);".repeat(1500)}`);
  await says(page, ".console [role=alert]", "Stopped.");
  await query(page, "INSERT INTO t VALUES (1); SELECT count(*) FROM t");
  await says(page, ".console td", "10");
});
