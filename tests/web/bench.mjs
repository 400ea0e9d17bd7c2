// Usage: node bench.mjs EXTENSION. Times the package in Node, beside the native build and two libraries.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import init from "@sqlite.org/sqlite-wasm";
import EasyStar from "easystarjs";
import PathFinding from "pathfinding";
import { install } from "../packed/index.js";

const sqlite3 = await init();
await install(sqlite3);
const db = new sqlite3.oo1.DB();

// So many that Node's optimizing compiler has done its work before the last ones.
const RUNS = 20;

/** The best run, in milliseconds. `prepare` is not timed. */
function best(work, prepare = () => undefined) {
  const runs = Array.from({ length: RUNS }, () => {
    const input = prepare();
    const began = performance.now();
    return { answer: work(input), time: performance.now() - began };
  });
  return runs.sort((a, b) => a.time - b.time)[0];
}

const REPEATS = 20;
const store = (grid) => `DROP TABLE IF EXISTS t; CREATE TABLE t AS WITH RECURSIVE n(i) AS
  (SELECT 1 UNION ALL SELECT 1 FROM n LIMIT ${REPEATS}) SELECT ${grid} AS grid FROM n;`;
const solve = (k) => `SELECT max(length(wallbreak_moves(grid, ${k}))) FROM t;`;

function inWasm(grid, k) {
  db.exec(store(grid));
  const { answer, time } = best(() => db.selectValue(solve(k)));
  return { answer, time: time / REPEATS };
}

function inNative(grid, k) {
  const input = `.load ${process.argv[2]}\n${store(grid)}\n.timer on\n${`${solve(k)}\n`.repeat(RUNS)}`;
  const printed = execFileSync("sqlite3", { input, encoding: "utf8" });
  const times = [...printed.matchAll(/user (\S+) sys (\S+)/g)].map(
    ([, user, system]) => Number(user) + Number(system),
  );
  return { answer: parseInt(printed), time: (1000 * Math.min(...times)) / REPEATS };
}

function inLibraries(grid) {
  const rows = db
    .selectValue(`SELECT ${grid}`)
    .trim()
    .split("\n")
    .map((row) => [...row].map(Number));
  const last = rows.length - 1;
  const finder = new PathFinding.AStarFinder();
  const easy = new EasyStar.js();
  easy.setGrid(rows);
  easy.setAcceptableTiles([0]);
  easy.enableSync();
  const byEasyStar = () => {
    let moves;
    easy.findPath(0, 0, last, last, (path) => (moves = path.length - 1));
    easy.calculate();
    return moves;
  };
  return [
    best(
      (nodes) => finder.findPath(0, 0, last, last, nodes).length - 1,
      () => new PathFinding.Grid(rows),
    ),
    best(byEasyStar),
  ];
}

const TERRAIN = `wallbreak_puzzle(replace(wallbreak_random(1000, 1000, 30, 1), '100', '1mm'), 'format', 'chars', 'costs', '{"m": 4}')`;

console.log("| Grid | ms | Native | PathFinding.js | EasyStar.js |\n|---|--:|--:|--:|--:|");
for (const [name, grid, k] of [
  ["256x256, no walls, k = 0", "wallbreak_random(256, 256, 0, 1)", 0],
  ["256x256, 25% walls, k = 0", "wallbreak_random(256, 256, 25, 2)", 0],
  ["255x255 maze, k = 0", "wallbreak_maze(255, 255, 1)", 0],
  ["1000x1000, 35% walls, k = 10", "wallbreak_random(1000, 1000, 35, 1)", 10],
  ["999x999 maze, k = 10", "wallbreak_maze(999, 999, 1)", 10],
  ["1000x1000, costs, 30% walls, k = 10", TERRAIN, 10],
]) {
  const own = inWasm(grid, k);
  const peers = [inNative(grid, k), ...(k ? [] : inLibraries(grid))];
  for (const { answer } of peers) assert.equal(answer, own.answer, name);
  const ratios = [0, 1, 2].map((i) => (peers[i] ? Number((peers[i].time / own.time).toPrecision(2)) : ""));
  console.log(`| ${name} | ${own.time.toPrecision(2)} | ${ratios.join(" | ")} |`);
}
