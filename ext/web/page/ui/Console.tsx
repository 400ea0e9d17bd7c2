import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { EXAMPLES, type SqlValue, type Table } from "../engine/protocol";
import { isPacked } from "../level/packed";
import { openLevel } from "../opening";
import { complain, packed, readLevel, sqlText } from "../state";
import { download } from "../files";
import { databaseBytes, inTransaction, runSql, stopSql } from "../storage/database";
import { Message, useInView } from "./controls";
import { openEditor } from "./editor";

const MOST_ROWS = 500;
const MOST_CHARACTERS = 20_000;

const running = signal(false);
const outcome = signal<{ table: Table; milliseconds: number } | { error: string } | null>(null);

async function run(sql = sqlText.peek()): Promise<void> {
  if (running.peek()) return;
  running.value = true;
  const began = performance.now();
  try {
    const table = await runSql(sql, { level: packed.peek() }, MOST_ROWS);
    outcome.value = { table, milliseconds: Math.round(performance.now() - began) };
  } catch (error) {
    outcome.value = { error: (error as Error).message };
  }
  running.value = false;
}

/** A picture goes through an <img>, in which nothing can run or be fetched. */
function Value({ value }: { value: SqlValue }): JSX.Element {
  if (value === null) return <i class="quiet">NULL</i>;
  if (value instanceof Uint8Array) {
    const open = () =>
      void openLevel("From the console", () => readLevel(value)).then(() => scrollTo(0, 0), complain);
    return isPacked(value) ? (
      <button onClick={open}>Open this level</button>
    ) : (
      <i class="quiet">{value.length} bytes</i>
    );
  }
  const text = String(value);
  if (text.startsWith("<svg xmlns=")) {
    return (
      <img
        alt={/<title>([^<]*)/.exec(text)?.[1] ?? "A picture"}
        src={`data:image/svg+xml,${encodeURIComponent(text)}`}
      />
    );
  }
  return <>{text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text}</>;
}

function Outcome(): JSX.Element | null {
  if (running.value) return <Message>Running…</Message>;
  if (!outcome.value) return null;
  if ("error" in outcome.value) return <Message bad>{outcome.value.error}</Message>;
  const {
    table: { columns, rows, cut },
    milliseconds,
  } = outcome.value;
  const count = `${cut ? "The first " : ""}${rows.length} row${rows.length === 1 ? "" : "s"}`;
  return (
    <>
      <p class="quiet" role="status">
        {columns.length ? count : "Done"} in {milliseconds} ms
      </p>
      <div class="results" tabIndex={0} hidden={!columns.length}>
        <table>
          <thead>
            <tr>
              {columns.map((name, i) => (
                <th key={i}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i}>
                {row.map((value, j) => (
                  <td key={j}>
                    <Value value={value} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

function OpenTransaction(): JSX.Element | null {
  if (!inTransaction.value || running.value) return null;
  return (
    <Message>
      A transaction is open. Its changes are stored only when it commits.
      <span class="row">
        <button onClick={() => void run("COMMIT")}>Commit</button>
        <button onClick={() => void run("ROLLBACK")}>Roll back</button>
      </span>
    </Message>
  );
}

export function Console(): JSX.Element {
  const editor = useRef<HTMLDivElement>(null);
  useEffect(() => openEditor(editor.current!, () => void run()), []);
  const example = Object.keys(EXAMPLES).find((name) => EXAMPLES[name] === sqlText.value) ?? "";
  return (
    <section class="console" aria-label="SQL console">
      <div class="row">
        <h2>SQL</h2>
        <span class="quiet">
          <code>:level</code> is the level above, with its k and rules
        </span>
        <span class="spacer" />
        <select
          aria-label="Examples"
          value={example}
          onChange={(event) => (sqlText.value = EXAMPLES[event.currentTarget.value]!)}
        >
          <option value="" disabled>
            Examples
          </option>
          {Object.keys(EXAMPLES).map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
        <button class="main" aria-disabled={running.value} onClick={() => void run()} title="Ctrl+Enter">
          Run
        </button>
        <button disabled={!running.value} onClick={stopSql}>
          Stop
        </button>
        <button
          title="Save your tables as a SQLite file"
          onClick={() => void databaseBytes().then((bytes) => download("console.db", bytes))}
        >
          Download
        </button>
      </div>
      <div ref={editor} />
      <div ref={useInView<HTMLDivElement>(running.value || outcome.value)} class="outcome-of-query">
        <OpenTransaction />
        <Outcome />
      </div>
    </section>
  );
}
