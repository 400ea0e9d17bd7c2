import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { formatLength } from "../board/marks";
import { database, libraryName } from "../database";
import type { SqlValue, Table } from "../engine/protocol";
import { MOST_K } from "../level/level";
import { readLevel, replaceLevel } from "../state";
import { Dialog, useAttempt } from "./controls";

const PAGE = 50;

const LIST_SQL = `SELECT id, ifnull(name, id), k, length, error IS NOT NULL, scored FROM scored_puzzles
  WHERE instr(lower(ifnull(name, id)), lower(:filter)) ORDER BY id LIMIT -1 OFFSET :offset`;

/** A puzzle without a k takes the page's. */
const PUZZLE_SQL = `SELECT grid, k, start_row, start_col, goal_row, goal_col,
  (SELECT error FROM wallbreak_score(p.grid, ifnull(p.k, 0), p.start_row, p.start_col, p.goal_row, p.goal_col))
  FROM puzzles p WHERE id = :id`;

async function openPuzzle(id: SqlValue): Promise<void> {
  const [grid, k, startRow, startCol, goalRow, goalCol, error] = await database.ask("row", PUZZLE_SQL, {
    id,
  });
  if (error) throw new Error(error as string);
  const read = await readLevel(grid ?? "");
  const cell = (row: unknown, col: unknown) => (Number(row) - 1) * read.cols + Number(col) - 1;
  const ends = startRow === null ? {} : { start: cell(startRow, startCol), goals: [cell(goalRow, goalCol)] };
  replaceLevel({ ...read, ...ends, k: k === null ? read.k : Math.min(Number(k), MOST_K) });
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
    const listing = database.ask("table", LIST_SQL, search.value, PAGE);
    attempt(() => listing.then((table) => ((page.value = table), false)));
  });
  const turn = (by: number) => (search.value = { ...search.value, offset: search.value.offset + by });
  return (
    <Dialog title={libraryName.value ?? "Library"} error={error}>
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
      <div class="results">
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
                  <button class="link" onClick={() => attempt(() => openPuzzle(row[0]!))}>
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
        The SQL console has its tables too, such as <code>scored_puzzles</code>. The file is never changed.
      </p>
    </Dialog>
  );
}
