import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { formatLength } from "../board/marks";
import type { SqlValue, Table } from "../engine/protocol";
import { download } from "../files";
import { cellAt, type Level, MOST_K, NO_CELL } from "../level/level";
import { openLevel } from "../opening";
import { readLevel } from "../state";
import { keepLibrary, library, libraryReader } from "../storage/library";
import { Dialog, STAY, useAttempt } from "./Dialog";

const PAGE = 50;

const LIST_SQL = `SELECT id, ifnull(name, id), k, length, error IS NOT NULL, scored FROM scored_puzzles
  WHERE instr(lower(ifnull(name, id)), lower(:filter)) ORDER BY id LIMIT -1 OFFSET :offset`;

const PUZZLE_SQL = "SELECT grid, k, start_row, start_col, goal_row, goal_col FROM puzzles WHERE id = :id";

const isWhole = (value: unknown) => typeof value === "bigint" || Number.isInteger(value);

/** A puzzle without a k takes the page's. */
async function readStoredPuzzle(id: SqlValue): Promise<Level> {
  const [grid, k, ...ends] = await libraryReader.ask("row", PUZZLE_SQL, { id });
  const read = await readLevel(grid ?? "");
  if (k !== null && !(isWhole(k) && Number(k) >= 0))
    throw new Error("This puzzle's k is no whole number of 0 or more.");
  const cell = (at: number) => cellAt(read, { row: Number(ends[at]) - 1, col: Number(ends[at + 1]) - 1 });
  const hasEnds = ends.some((end) => end !== null);
  if (hasEnds && (!ends.every(isWhole) || cell(0) === NO_CELL || cell(2) === NO_CELL)) {
    throw new Error("This puzzle's start or goal is no cell of its grid.");
  }
  const placed = hasEnds ? { start: cell(0), goals: [cell(2)] } : {};
  return { ...read, ...placed, k: k === null ? read.k : Math.min(Number(k), MOST_K) };
}

function scoreText([, , , length, bad, scored]: SqlValue[]): string {
  return bad
    ? "an error"
    : !scored
      ? "not scored"
      : length === null
        ? "no path"
        : formatLength(Number(length));
}

export function LibraryDialog(): JSX.Element {
  const { error, attempt } = useAttempt();
  const search = useSignal({ filter: "", offset: 0 });
  const page = useSignal<Table | null>(null);
  useSignalEffect(() => {
    const listing = libraryReader.ask("table", LIST_SQL, search.value, PAGE);
    attempt(() => listing.then((table) => ((page.value = table), STAY)));
  });
  const turn = (by: number) => (search.value = { ...search.value, offset: search.value.offset + by });
  return (
    <Dialog title={library.value?.name ?? "Library"} error={error}>
      <div class="row">
        <input
          type="search"
          aria-label="Find by name"
          placeholder="Find by name"
          onInput={(event) => (search.value = { filter: event.currentTarget.value, offset: 0 })}
        />
        <span class="spacer" />
        <button disabled={!search.value.offset} onClick={() => turn(-PAGE)}>
          Previous
        </button>
        <button disabled={!page.value?.cut} onClick={() => turn(PAGE)}>
          Next
        </button>
      </div>
      <div class="results library">
        <table>
          <thead>
            <tr>
              <th>Name</th>
              <th>k</th>
              <th>Length</th>
            </tr>
          </thead>
          <tbody>
            {page.value?.rows.map((row) => (
              <tr key={String(row[0])}>
                <td>
                  <button
                    class="link"
                    onClick={() => attempt(() => openLevel(String(row[1]), () => readStoredPuzzle(row[0]!)))}
                  >
                    {String(row[1])}
                  </button>
                </td>
                <td>{String(row[2] ?? "")}</td>
                <td>{scoreText(row)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet">
        The SQL console can read its tables too, such as <code>scored_puzzles</code>. Your own tables are kept
        apart from it.
      </p>
      <div class="row">
        <button onClick={() => download(library.value!.name, library.value!.bytes)}>Download</button>
        <button onClick={() => attempt(() => keepLibrary(null))}>Close the library</button>
      </div>
    </Dialog>
  );
}
