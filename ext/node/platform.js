"use strict";

/** @returns {boolean} */
function hasGlibc() {
  const report = /** @type {{ header: { glibcVersionRuntime?: string } }} */ (process.report.getReport());
  return Boolean(report.header.glibcVersionRuntime);
}

/**
 * The name of the folder that holds this machine's binary, such as linux-x64-gnu.
 * @returns {string}
 */
exports.platformName = function () {
  const name = `${process.platform}-${process.arch}`;
  return process.platform === "linux" ? `${name}-${hasGlibc() ? "gnu" : "musl"}` : name;
};
