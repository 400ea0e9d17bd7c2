"use strict";

const HEADER =
  /^\x93NUMPY.{4}\{'descr': '(<f8|\|S1)', 'fortran_order': False, 'shape': \((\d+), (\d+)\)\} *\n/;
const HEADER_BYTES = 128;

/** @type {import("./index").array} */
function array(blob) {
  const header =
    blob instanceof Uint8Array &&
    HEADER.exec(Buffer.from(blob.subarray(0, HEADER_BYTES)).toString("latin1"));
  if (!header) throw new TypeError("wallbreak: this is no result of wallbreak_array");
  const [rows, cols] = [Number(header[2]), Number(header[3])];
  // The copy has a buffer of its own, so its numbers are aligned.
  const bytes = new Uint8Array(blob.subarray(header[0].length));
  const size = header[1] === "<f8" ? Float64Array.BYTES_PER_ELEMENT : 1;
  if (bytes.length !== rows * cols * size) throw new RangeError("wallbreak: the array is cut short");
  return { data: size === 1 ? bytes : new Float64Array(bytes.buffer), shape: [rows, cols] };
}

/** @type {import("./index").grid} */
function grid(cells, cols) {
  if (!Number.isInteger(cols) || cols < 1 || !cells.length || cells.length % cols) {
    throw new RangeError(`wallbreak: ${cells.length} cells make no rows of ${cols} columns`);
  }
  const text = Buffer.alloc(cells.length + cells.length / cols, "\n");
  for (let row = 0, at = 0; at < cells.length; row++) {
    for (let col = 0; col < cols; col++, at++) {
      const cell = cells[at];
      if (cell !== 0 && cell !== 1) {
        throw new RangeError(
          `wallbreak: row ${row + 1}, column ${col + 1} is ${cell}, which is neither 0 nor 1`,
        );
      }
      text[at + row] = 0x30 + cell;
    }
  }
  return text;
}

exports.array = array;
exports.grid = grid;
