// The tarball of `make web-package`, from a new project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { build, createServer } from "vite";
import { browser, comesTo, ROOT, scratch, serve } from "./browser.mjs";

const run = (program, ...words) => execFileSync(program, words, { cwd: scratch, encoding: "utf8" });
const write = (name, text) => writeFileSync(`${scratch}/${name}`, text);
const fixture = (name) => readFileSync(`${ROOT}/tests/fixtures/${name}`, "utf8");
const examples = [...readFileSync("README.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(
  (found) => found[1],
);
const pinned = JSON.parse(readFileSync("package.json")).dependencies["@sqlite.org/sqlite-wasm"];
const tarball = readdirSync(`${ROOT}/build/dist`).find((name) => name.startsWith("wallbreak-web-"));

write("package.json", '{"type": "module"}');
run(
  "npm",
  "install",
  "--silent",
  `${ROOT}/build/dist/${tarball}`,
  `@sqlite.org/sqlite-wasm@${pinned}`,
  "oldest@npm:@sqlite.org/sqlite-wasm@3.44.2-build3",
);
write(
  "entry.js",
  'export { default as init } from "@sqlite.org/sqlite-wasm"; export { default as oldest } from "./node_modules/oldest/sqlite-wasm/jswasm/sqlite3-node.mjs"; export * from "wallbreak-web";',
);
const { init, oldest, install, withDeadline } = await import(`${scratch}/entry.js`);

async function connect(initialize = init) {
  const sqlite3 = await initialize();
  await Promise.all([install(sqlite3), install(sqlite3)]);
  return [sqlite3, new sqlite3.oo1.DB()];
}

for (const [name, initialize] of Object.entries({ pinned: init, oldest })) {
  test(`the SIMD128 kernels give the golden file's answers on the ${name} SQLite`, async () => {
    const [, db] = await connect(initialize);
    assert.match(db.selectValue("SELECT wallbreak_debug()"), /kernel: simd128/);
    const lines = fixture("golden.sql")
      .split(/;\n/)
      .flatMap((sql) => db.exec(sql, { returnValue: "resultRows" }));
    assert.equal(
      lines.map((row) => `${row.map((value) => value ?? "NULL").join("|")}\n`).join(""),
      fixture("golden.txt"),
    );
  });
}

test("errors have their message, and text beyond ASCII is read", async () => {
  const [, db] = await connect();
  assert.throws(() => db.selectValue("SELECT wallbreak('0,12', 0)"), /wallbreak: line 1, column 3: /);
  assert.equal(db.selectValue("SELECT wallbreak(wallbreak_grid(?, ?), 0)", ["S01/00E", 1]), 4);
  const pixels = Uint8Array.from({ length: 512 }, (_, i) => i);
  const image = new Uint8Array([...Buffer.from("P5 256 2 255\n"), ...pixels]);
  const row = `${"0".repeat(100)}${"1".repeat(100)}${"H".repeat(56)}\n`;
  assert.equal(
    db.selectValue("SELECT wallbreak_grid(wallbreak_puzzle(?, 'walls', '100..199', 'hard', '200..'))", [
      image,
    ]),
    row + row,
  );
});

test("a deadline stops a search, and the connection goes on", async () => {
  const [sqlite3, db] = await connect();
  db.exec("CREATE TABLE t AS SELECT wallbreak_puzzle(wallbreak_random(2, 300000, 35, 1)) AS grid");
  const slow = () => db.selectValue("SELECT wallbreak_count(grid, 67000) FROM t");
  assert.throws(() => withDeadline(sqlite3, db, 50, slow), { resultCode: sqlite3.capi.SQLITE_INTERRUPT });
  assert.equal(
    withDeadline(sqlite3, db, 60_000, () => db.selectValue("SELECT wallbreak('00', 0) FROM t")),
    2,
  );
});

test("an unsupported SQLite gets a clear error", async () => {
  const sqlite3 = await init();
  const { capi, wasm } = sqlite3;
  await assert.rejects(install(), /install takes what/);
  await assert.rejects(
    install({ wasm, capi: { sqlite3_libversion_number: () => 3041002, sqlite3_libversion: () => "3.41.2" } }),
    /this is SQLite 3.41.2; use/,
  );
  await assert.rejects(
    install({ capi, wasm: { pstack: wasm.pstack, exports: { ...wasm.exports, sqlite3_msize: undefined } } }),
    /lacks sqlite3_msize/,
  );
});

test("the README's examples run in Node, and have types", () => {
  write("main.js", examples.join("\n"));
  assert.equal(run("node", "--no-warnings", "main.js"), "RRD\n13\n");
  write("main.ts", `${examples.join("\n")}\n// @ts-expect-error\nawait install(db);`);
  run(
    "tsc",
    "--noEmit",
    "--strict",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "main.ts",
  );
});

/** The example must print its answer twice: in the page, and in a worker. */
async function printsInBrowser(t, address, times) {
  const page = await browser.newPage();
  t.after(() => page.close());
  let answers = 0;
  page.on("console", (message) => (answers += message.text() === "RRD"));
  await page.goto(address);
  await comesTo(() => answers >= times, true);
}

test("it runs in a page without a bundler", async (t) => {
  const imports = {
    "@sqlite.org/sqlite-wasm": "/node_modules/@sqlite.org/sqlite-wasm/dist/index.mjs",
    "wallbreak-web": "/node_modules/wallbreak-web/index.js",
  };
  write(
    "plain.html",
    `<script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${examples[0]}</script>`,
  );
  await printsInBrowser(t, `${await serve(t, scratch)}/plain.html`, 1);
});

test("it runs under Vite, in a page and in a worker, both built and served", async (t) => {
  write("example.js", examples[0]);
  write(
    "index.html",
    `<script type="module">import "./example.js"; new Worker(new URL("./example.js", import.meta.url), { type: "module" });</script>`,
  );
  const settings = {
    root: scratch,
    logLevel: "error",
    worker: { format: "es" },
    optimizeDeps: { exclude: ["@sqlite.org/sqlite-wasm"] },
  };
  await build(settings);
  await printsInBrowser(t, `${await serve(t, `${scratch}/dist`)}/index.html`, 2);
  const server = await (await createServer({ ...settings, server: { host: "127.0.0.1" } })).listen();
  t.after(() => server.close());
  await printsInBrowser(t, server.resolvedUrls.local[0], 2);
});
