import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { valueOf } from "../engine/engine";
import { resize } from "../level/edit";
import { checkSize, MOST_SIDE } from "../level/level";
import { emptyRooms, roomsOfBlocks } from "../level/rooms";
import { SAMPLES } from "../level/samples";
import { openLevel } from "../opening";
import { level, origin, readLevel, replaceLevel } from "../state";
import { Whole } from "./controls";
import { Dialog, useAttempt } from "./Dialog";

const GENERATORS = {
  "Random walls": "SELECT wallbreak_random(:rows, :cols, :percent, :seed)",
  Maze: "SELECT wallbreak_maze(:rows | 1, :cols | 1, :seed)",
  Empty: "SELECT wallbreak_random(:rows, :cols, 0, 0)",
};

export function NewDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const order = useSignal({
    rows: level.value.rows,
    cols: level.value.cols,
    percent: 35,
    seed: 1,
    k: 2,
    decoys: 3,
  });
  const field = (name: keyof typeof order.value, label: string, least: number, most: number) => (
    <Whole
      label={label}
      value={order.value[name]}
      least={least}
      most={most}
      onChange={(value) => (order.value = { ...order.value, [name]: value })}
    />
  );
  const generate = async (sql: string) => {
    checkSize(order.value.rows, order.value.cols);
    return { ...(await readLevel(await valueOf(sql, order.value))), moves: level.value.moves };
  };
  const makeToOrder = async () => {
    checkSize(order.value.rows, order.value.cols);
    const sql = "SELECT wallbreak_level(:rows | 1, :cols | 1, :k, :decoys, :seed)";
    return { ...(await readLevel(await valueOf(sql, order.value))), k: order.value.k, moves: "4" as const };
  };
  const generateRooms = async () => {
    checkSize(order.value.rows, order.value.cols);
    const sql = "SELECT wallbreak_maze(2 * :rows - 1, 2 * :cols - 1, :seed)";
    return roomsOfBlocks(await valueOf<string>(sql, order.value), level.value.k);
  };
  const clearRooms = () =>
    replaceLevel(emptyRooms(order.value.rows, order.value.cols, level.value.k), "Empty rooms");
  const changeSize = () =>
    replaceLevel(resize(level.value, order.value.rows, order.value.cols), origin.value.name);
  return (
    <Dialog title="New level or size" error={error}>
      <h3>Samples</h3>
      <div class="cards">
        {SAMPLES.map(({ name, about, text, options }) => (
          <button key={name} onClick={() => attempt(() => openLevel(name, () => readLevel(text, options)))}>
            <b>{name}</b> <span class="quiet">{about}</span>
          </button>
        ))}
      </div>
      <h3>Size</h3>
      <div class="row">
        {field("rows", "Rows", 1, MOST_SIDE)}
        {field("cols", "Columns", 1, MOST_SIDE)}
        <button onClick={() => attempt(changeSize)}>Resize this level</button>
      </div>
      <h3>Generate at that size</h3>
      <div class="row">
        {field("seed", "Seed", 0, Number.MAX_SAFE_INTEGER)}
        {field("percent", "Walls, %", 0, 100)}
      </div>
      <div class="row">
        {Object.entries(GENERATORS).map(([name, sql]) => (
          <button key={name} class="main" onClick={() => attempt(() => openLevel(name, () => generate(sql)))}>
            {name}
          </button>
        ))}
        <button class="main" onClick={() => attempt(() => openLevel("Maze of rooms", generateRooms))}>
          Maze of rooms
        </button>
        <button class="main" onClick={() => attempt(clearRooms)}>
          Empty rooms
        </button>
      </div>
      <div class="row">
        {field("k", "Walls to break", 0, MOST_SIDE)}
        {field("decoys", "Decoys", 0, MOST_SIDE)}
        <button class="main" onClick={() => attempt(() => openLevel("Level to order", makeToOrder))}>
          Level to order
        </button>
      </div>
      <p class="quiet">
        The same seed always gives the same level. Rooms have thin walls between them. A decoy is a wall that
        opens new ground, but loses the game. The size of a maze without rooms, or of a level to order, is
        rounded up to odd numbers.
      </p>
    </Dialog>
  );
}
