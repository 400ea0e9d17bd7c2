// Makes and changes mazes of rooms, whose walls stand between the cells.
import { checkSize, type Level, NO_CELL, type Point, sideAt } from "./level";

export function emptyRooms(rows: number, cols: number, k: number): Level & { sides: Uint8Array } {
  checkSize(rows, cols);
  const cells = rows * cols;
  const [walls, costs, sides] = [
    new Uint8Array(cells),
    new Uint16Array(cells).fill(1),
    new Uint8Array(2 * cells),
  ];
  return { rows, cols, walls, costs, sides, start: 0, goals: [cells - 1], k, moves: "4", corners: null };
}

/** From canonical text with a character for each room, each side and each post between the sides. */
export function roomsOfBlocks(text: string, k: number): Level {
  const lines = text.trimEnd().split("\n");
  const level = emptyRooms((lines.length + 1) / 2, (lines[0]!.length + 1) / 2, k);
  lines.forEach((line, y) => {
    for (let x = 1 - (y % 2); x < line.length; x += 2)
      level.sides[sideAt(level, { row: y / 2, col: x / 2 })] = Number(line[x]);
  });
  return level;
}

/** Paints the sides whose middles a brush passes over. So a stroke along a wall leaves those across it. */
export function paintSides(level: Level, from: Point, to: Point, wall: number, width: number): Level {
  let sides = level.sides!;
  const steps = Math.ceil(4 * Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 0.25));
  for (let step = 0; step <= steps; step++) {
    const [y, x] = (["row", "col"] as const).map((axis) =>
      Math.round(2 * (from[axis] + ((to[axis] - from[axis]) * step) / steps)),
    ) as [number, number];
    for (let row = y - width + 1; row < y + width; row++) {
      for (let col = x - width + 1; col < x + width; col++) {
        const side = sideAt(level, { row: row / 2, col: col / 2 });
        if (side !== NO_CELL && sides[side] !== wall)
          (sides = sides === level.sides ? sides.slice() : sides)[side] = wall;
      }
    }
  }
  return sides === level.sides ? level : { ...level, sides };
}

/** Keeps the top left. The sides that come to lie in the border are dropped. */
export function resizeSides(level: Level, rows: number, cols: number): Uint8Array {
  const sides = new Uint8Array(2 * rows * cols);
  for (let row = 0; row < Math.min(rows, level.rows); row++) {
    for (let col = 0; col < Math.min(cols, level.cols); col++) {
      const [from, to] = [2 * (row * level.cols + col), 2 * (row * cols + col)];
      if (row + 1 < rows) sides[to] = level.sides![from]!;
      if (col + 1 < cols) sides[to + 1] = level.sides![from + 1]!;
    }
  }
  return sides;
}
