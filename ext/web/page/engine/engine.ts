// The page's end of a worker. A page from file:// shares no memory with a worker, so the only way to stop
// a query is to end the worker and start another.
import { gunzipSync, strToU8 } from "fflate";
import type { Message, Options, Reply, Requests, SqlValue } from "./protocol";

declare const WORKER_GZIP_BASE64: string;

const source = gunzipSync(strToU8(atob(WORKER_GZIP_BASE64), true));
const address = URL.createObjectURL(new Blob([source.slice()], { type: "text/javascript" }));

export class Stopped extends Error {
  override message = "Stopped.";
}

export class Engine {
  #worker?: Worker;
  #waiting: PromiseWithResolvers<unknown>[] = [];

  /** `prepare` may make the first requests of each new worker. */
  constructor(private readonly prepare?: (engine: Engine) => void) {}

  ask<Name extends keyof Requests>(name: Name, ...values: Parameters<Requests[Name]>) {
    if (!this.#worker) this.#start();
    const request = {} as PromiseWithResolvers<unknown>;
    request.promise = new Promise((resolve, reject) => Object.assign(request, { resolve, reject }));
    this.#waiting.push(request);
    this.#worker!.postMessage({ name, values } satisfies Message);
    return request.promise as Promise<ReturnType<Requests[Name]>>;
  }

  /** Whatever was asked and is not answered fails. */
  stop(reason: Error = new Stopped()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const request of this.#waiting.splice(0)) request.reject(reason);
  }

  #start(): void {
    this.#worker = new Worker(address);
    this.#worker.onerror = (event) => this.stop(new Error(`The worker failed: ${event.message}`));
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const request = this.#waiting.shift();
      if ("error" in data) request?.reject(new Error(data.error));
      else request?.resolve(data.result);
    };
    this.prepare?.(this);
  }
}

/** For reading, saving and playing, which must not wait for a search. */
export const errands = new Engine();

export async function valueOf<T extends SqlValue>(
  sql: string,
  parameters: Record<string, SqlValue>,
): Promise<T> {
  return (await errands.ask("row", sql, parameters))[0] as T;
}

/** A way out of an error, as wallbreak_puzzle_advice gives it. */
export interface Remedy {
  before: string;
  action: "options" | "convert" | "unwrap" | "program" | "words";
  options: Record<string, string | number | null>;
  after: string;
}

export class Unreadable extends Error {
  constructor(
    cause: string,
    readonly remedies: readonly Remedy[],
  ) {
    super(cause);
  }
}

export async function readPuzzle(input: SqlValue, options: Options): Promise<Uint8Array> {
  const values = Object.entries(options).flat();
  const names = values.map((_, i) => `, :option${i}`).join("");
  const bound = { input, ...Object.fromEntries(values.map((value, i) => [`option${i}`, value])) };
  try {
    return await valueOf(`SELECT wallbreak_puzzle(:input${names})`, bound);
  } catch (error) {
    const advice = await valueOf<string | null>(`SELECT wallbreak_puzzle_advice(:input${names})`, bound);
    if (!advice) throw error;
    const { cause, remedies } = JSON.parse(advice) as { cause: string; remedies: Remedy[] };
    throw new Unreadable(cause, remedies);
  }
}

export type Kind = "open" | "wall" | "hard" | "start" | "goal";

/** A row of wallbreak_sniff. */
export interface Sniffed {
  puzzle: Uint8Array | null;
  options: Record<string, string | number>;
  legend: readonly { value: string; count: number; kind: Kind | null }[];
}

export async function sniff(input: SqlValue): Promise<Sniffed> {
  const sql = "SELECT puzzle, ifnull(options, '{}'), legend FROM wallbreak_sniff(:input)";
  const [puzzle, options, legend] = (await errands.ask("row", sql, { input })) as [
    Uint8Array | null,
    string,
    string,
  ];
  return {
    puzzle,
    options: JSON.parse(options) as Sniffed["options"],
    legend: JSON.parse(legend) as Sniffed["legend"],
  };
}

/**
 * Runs one job at a time on a worker of its own, and of those that wait only the newest. A job that is
 * outdated may go on for a moment, so that answers keep coming during a stroke.
 */
export function newestOnly(): (job: (engine: Engine) => Promise<void>) => void {
  const PATIENCE_MS = 600;
  const engine = new Engine();
  let next: ((engine: Engine) => Promise<void>) | undefined;
  let running = false;
  let timer: number | undefined;
  const work = async () => {
    running = true;
    for (let job; (job = next); timer = undefined) {
      next = undefined;
      await job(engine);
      clearTimeout(timer);
    }
    running = false;
  };
  return (job) => {
    next = job;
    if (running) timer ??= setTimeout(() => engine.stop(), PATIENCE_MS);
    else void work();
  };
}
