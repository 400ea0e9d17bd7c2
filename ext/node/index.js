"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { platformName } = require("./platform.js");

const binaries = path.join(__dirname, "binaries");

/** @type {string | undefined} */
let found;

/** @returns {string} */
function findBinary() {
  const name = platformName();
  const built = fs.existsSync(binaries) ? fs.readdirSync(binaries) : [];
  if (!built.includes(name)) {
    throw new Error(
      `wallbreak: this package has no binary for ${name}, only for ${built.join(", ") || "nothing"}; ` +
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

exports.getLoadablePath = getLoadablePath;
exports.load = load;
