"use strict";

const fs = require("node:fs");

/**
 * A program for Linux names its loader in its first page.
 * @returns {boolean}
 */
function usesMusl() {
  const page = Buffer.alloc(4096);
  const program = fs.openSync(process.execPath, "r");
  fs.readSync(program, page);
  fs.closeSync(program);
  return page.includes("/ld-musl-");
}

/**
 * The name of the folder that holds this machine's binary, such as linux-x64-gnu.
 * @returns {string}
 */
exports.platformName = function () {
  const name = `${process.platform}-${process.arch}`;
  return process.platform === "linux" ? `${name}-${usesMusl() ? "musl" : "gnu"}` : name;
};
