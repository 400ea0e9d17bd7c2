// One frame of the board.
import { type Answer, type Overlay, type Path, pointIn } from "../answers";
import {
  cellAt,
  follow,
  HARD,
  type Level,
  NO_CELL,
  type Point,
  pointOf,
  sideAt,
  wallBetween,
} from "../level/level";
import type { Game } from "../play";
import { type Camera, middleOf } from "./camera";
import * as marks from "./marks";
import { colourOf, drawSides, LEAST_ROOM_FOR_LINES, thicknessOf } from "./sides";
import type { Theme } from "./theme";

export interface Scene {
  level: Level;
  ground: OffscreenCanvas;
  sidesImage: () => OffscreenCanvas;
  overlay: Overlay | undefined;
  path: Answer<Path> | null;
  game: Game | null;
  cursor: Point | null;
  camera: Camera;
  size: { width: number; height: number };
  theme: Theme;
}

/** Smaller cells have only their colour. Ends and breaks are never drawn under their own least size. */
const LEAST_CELL_FOR_MARKS = 9;
const LEAST_BADGE = 20;
const LEAST_BREAK = 10;
const MOST_MARKS = 5000;

function spotOf({ camera }: Scene, point: Point, least = 0): marks.Spot {
  return { ...middleOf(camera, point), size: Math.max(camera.cell, least) };
}

/** The first and the last of the rows, or of the columns, that are in sight. */
function inSight(corner: number, cell: number, room: number, count: number): [number, number] {
  return [Math.max(Math.floor(-corner / cell), 0), Math.min(Math.floor((room - corner) / cell), count - 1)];
}

function drawCellMarks(pen: marks.Pen, scene: Scene, point: Point): void {
  const { level, overlay, theme } = scene;
  const cell = cellAt(level, point);
  const spot = spotOf(scene, point);
  const value = overlay && !overlay.ofSides ? overlay.values[cell]! : NaN;
  const view = Number.isNaN(value) ? undefined : overlay?.view;
  marks.drawTerrain(pen, spot, theme, level.walls[cell]!, level.costs[cell]!, !view);
  if (view === "best") marks.drawDot(pen, spot, theme);
  if (view === "flow" && overlay?.moves[cell]) {
    marks.drawArrow(pen, spot, theme, String.fromCharCode(overlay.moves[cell]));
  }
}

function drawGround(pen: marks.Pen, scene: Scene, forEachCell: (draw: (point: Point) => void) => void): void {
  const { level, camera, theme } = scene;
  const [width, height] = [level.cols * camera.cell, level.rows * camera.cell];
  pen.imageSmoothingEnabled = camera.cell * devicePixelRatio < 1.5;
  pen.drawImage(scene.ground, camera.x, camera.y, width, height);
  pen.strokeStyle = theme.lines;
  pen.lineWidth = 1;
  pen.strokeRect(camera.x - 0.5, camera.y - 0.5, width + 1, height + 1);
  if (camera.cell < LEAST_CELL_FOR_MARKS) return;
  pen.fillStyle = theme.lines;
  for (let row = 1; row < level.rows; row++)
    pen.fillRect(camera.x, camera.y + row * camera.cell, width, 0.75);
  for (let col = 1; col < level.cols; col++)
    pen.fillRect(camera.x + col * camera.cell, camera.y, 0.75, height);
  forEachCell((point) => drawCellMarks(pen, scene, point));
}

function drawThinWalls(
  pen: marks.Pen,
  scene: Scene,
  forEachCell: (draw: (point: Point) => void) => void,
): void {
  const { level, camera, theme } = scene;
  const [width, height] = [level.cols * camera.cell, level.rows * camera.cell];
  if (camera.cell >= LEAST_ROOM_FOR_LINES) drawSides(pen, level, camera, theme, forEachCell);
  else {
    pen.imageSmoothingEnabled = true;
    pen.globalAlpha = scene.overlay ? 0.5 : 1;
    pen.drawImage(scene.sidesImage(), camera.x + camera.cell / 4, camera.y + camera.cell / 4, width, height);
    pen.globalAlpha = 1;
  }
  pen.strokeStyle = colourOf(HARD, theme);
  pen.lineWidth = thicknessOf(HARD, camera.cell);
  pen.lineJoin = "miter";
  pen.strokeRect(camera.x, camera.y, width, height);
}

function drawWalk(pen: marks.Pen, scene: Scene, level: Level, moves: string, own: boolean): Point {
  const points = follow(level, moves);
  const turns = points.filter((_, i) => moves[i] !== moves[i - 1] || !moves);
  const spots = turns.map((point) => spotOf(scene, point));
  marks.drawRoute(pen, spots, scene.theme, own);
  const walls = points.slice(1).map((to, i) => wallBetween(level, points[i]!, to));
  for (const { at } of walls.filter(({ strength }) => strength).slice(0, MOST_MARKS)) {
    const size = Math.max(scene.camera.cell * (level.sides ? 0.65 : 1), LEAST_BREAK);
    marks.drawBreak(pen, { ...spotOf(scene, at), size }, scene.theme, own ? scene.theme.player : undefined);
  }
  return points.at(-1)!;
}

/** Where a cell's values are in the overlay: its own, or those of its two sides. */
function indexesOf({ level, overlay }: Scene, point: Point): number[] {
  const cell = cellAt(level, point);
  return (overlay!.ofSides ? [2 * cell, 2 * cell + 1] : [cell]).filter(
    (index) => !Number.isNaN(overlay!.values[index]),
  );
}

/** Numbers and shortcuts go over the path, which would hide them. */
function drawValue(pen: marks.Pen, scene: Scene, point: Point): void {
  const { level, overlay, theme } = scene;
  for (const index of indexesOf(scene, point)) {
    const at = pointIn(overlay!, level, index);
    if (overlay!.view === "shortcuts") marks.drawShortcut(pen, spotOf(scene, at, 7), theme);
    else
      marks.drawText(
        pen,
        spotOf(scene, at),
        String(Math.round(overlay!.values[index]! * 10) / 10),
        theme.ink,
      );
  }
}

/** A saving as it is drawn, in pixels, and the wall that it stands for. */
export interface Tag {
  x: number;
  y: number;
  width: number;
  height: number;
  wall: Point;
}

/** The greatest savings get their tags first. A tag that would cover an earlier one is left out. */
function drawSavings(
  pen: marks.Pen,
  scene: Scene,
  forEachCell: (draw: (point: Point) => void) => void,
): Tag[] {
  const MOST_TAGS = 300;
  const { values, top } = scene.overlay!;
  const cells = new Set(top);
  if (scene.camera.cell >= LEAST_BADGE)
    forEachCell((point) => indexesOf(scene, point).forEach((index) => cells.add(index)));
  const ranked = [...cells].sort((a, b) => values[b]! - values[a]!);
  const taken: Tag[] = [];
  for (const cell of ranked.slice(0, MOST_TAGS)) {
    const text = (cell === top[0] ? "★" : "") + marks.savingText(values[cell]!);
    const wall = pointIn(scene.overlay!, scene.level, cell);
    const spot = spotOf(scene, wall);
    const { width, height } = marks.tagSize(text);
    const covers = (tag: Tag) =>
      Math.abs(tag.x - spot.x) < (tag.width + width) / 2 && Math.abs(tag.y - spot.y) < height;
    if (taken.some(covers)) continue;
    taken.push({ ...spot, width, height, wall });
    marks.drawTag(pen, spot, scene.theme, text, cell === top[0]);
  }
  return taken;
}

function drawCursor(pen: marks.Pen, scene: Scene, cursor: Point): void {
  const { x, y, size } = spotOf(scene, cursor, 8);
  pen.strokeStyle = scene.theme.ink;
  pen.lineWidth = 2;
  const onSide = sideAt(scene.level, cursor) !== NO_CELL;
  const [width, height] = [cursor.col, cursor.row].map((place) =>
    onSide && place % 1 ? Math.max(size / 3, 6) : size,
  ) as [number, number];
  pen.strokeRect(x - width / 2, y - height / 2, width, height);
}

/** Gives the tags that it has drawn. */
export function drawScene(pen: marks.Pen, scene: Scene): Tag[] {
  const { level, camera, size, theme, game, overlay, path, cursor } = scene;
  const [top, bottom] = inSight(camera.y, camera.cell, size.height, level.rows);
  const [left, right] = inSight(camera.x, camera.cell, size.width, level.cols);
  const forEachCell = (draw: (point: Point) => void) => {
    for (let row = top; row <= bottom; row++) for (let col = left; col <= right; col++) draw({ row, col });
  };
  pen.clearRect(0, 0, size.width, size.height);
  drawGround(pen, scene, forEachCell);
  if (level.sides) drawThinWalls(pen, scene, forEachCell);

  const moves = path?.value?.moves;
  const labelled = camera.cell >= LEAST_CELL_FOR_MARKS && overlay?.view === "distances";
  pen.globalAlpha = labelled || overlay?.view === "flow" ? 0.35 : 1;
  if (moves && (!game || game.arrived)) drawWalk(pen, scene, path.level, moves, false);
  pen.globalAlpha = 1;
  if (labelled || overlay?.view === "shortcuts") forEachCell((point) => drawValue(pen, scene, point));
  const player = game && drawWalk(pen, scene, level, game.moves, true);

  const badge = (cell: number, least: number) => spotOf(scene, pointOf(level, cell), least);
  const leastGoal = level.goals.length > 50 ? 4 : LEAST_BADGE;
  for (const goal of level.goals.slice(0, MOST_MARKS))
    marks.drawBadge(pen, badge(goal, leastGoal), theme, "goal");
  if (level.start !== NO_CELL) marks.drawBadge(pen, badge(level.start, LEAST_BADGE), theme, "start");
  if (player) marks.drawBadge(pen, spotOf(scene, player, LEAST_BADGE), theme, game.bump ? "fault" : "player");
  const mistake = game?.arrived?.mistake;
  if (mistake) {
    const point = follow(level, game.moves.slice(0, mistake)).at(-1)!;
    marks.drawBadge(pen, spotOf(scene, point, LEAST_BADGE), theme, "mistake");
  }
  const tags = overlay?.view === "shortcuts" ? drawSavings(pen, scene, forEachCell) : [];
  if (cursor && !game) drawCursor(pen, scene, cursor);
  return tags;
}
