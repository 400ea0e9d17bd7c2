"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { array, grid } = require("./arrays.js");
const { platformName } = require("./platform.js");

/** @type {string | undefined} */
let found;

/** @returns {string} */
function findBinary() {
  const name = platformName();
  const binaries = path.join(typeof __dirname === "string" ? __dirname : ".", "binaries");
  if (!fs.existsSync(binaries)) {
    throw new Error(
      `wallbreak: there is no folder ${binaries}; a bundler leaves the extension behind, so mark ` +
        "the package as external, as with esbuild's --external:wallbreak",
    );
  }
  const built = fs.readdirSync(binaries);
  if (!built.includes(name)) {
    throw new Error(
      `wallbreak: this package has no binary for ${name}, only for ${built.join(", ")}; ` +
        'run "make npm" in a clone on this machine, and install the tarball that it writes',
    );
  }
  const folder = path.join(binaries, name);
  return path.join(folder, fs.readdirSync(folder)[0]);
}

/** @type {import("./index").getLoadablePath} */
function getLoadablePath() {
  found ??= findBinary();
  return found;
}

/** @type {import("./index").load} */
function load(db) {
  db.loadExtension(getLoadablePath());
}

exports.array = array;
exports.getLoadablePath = getLoadablePath;
exports.grid = grid;
exports.load = load;
