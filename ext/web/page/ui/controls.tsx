// The small parts that the panels and dialogs share.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [T, ComponentChildren])[];
  onChoose: (value: T) => void;
  disabled?: boolean;
}

/** Radio buttons that look like a row of keys. */
export function Choice<T extends string>({
  label,
  value,
  options,
  onChoose,
  disabled,
}: ChoiceProps<T>): JSX.Element {
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(([option, title]) => (
        <label key={option}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            disabled={disabled}
            onChange={() => onChoose(option)}
          />
          <span>{title}</span>
        </label>
      ))}
    </div>
  );
}

interface WholeProps {
  label: string;
  value: number;
  least: number;
  most: number;
  /** The keys of one entry share a gesture. */
  onChange: (value: number, gesture: object) => void;
  /** What the value belongs to. When that changes elsewhere, the typed text gives way. */
  partOf?: unknown;
}

/**
 * What is typed counts as soon as it is in range. Anything else stays in the field with a refusal, and
 * the value goes back to what it was before the entry. So typing 5000 never leaves 500.
 */
export function Whole({ label, value, least, most, onChange, partOf }: WholeProps): JSX.Element {
  const PAUSE_MS = 1500;
  const typed = useSignal<{ text: string; refused: boolean } | null>(null);
  const entry = useRef({ before: value, time: -Infinity });
  const isOwnChange = useRef(false);
  useLayoutEffect(() => {
    if (!isOwnChange.current) typed.value = null;
    isOwnChange.current = false;
  }, [value, partOf]);
  const shown = typed.value;
  const take = (text: string, time: number) => {
    if (time - entry.current.time > PAUSE_MS || !shown) entry.current = { before: value, time };
    entry.current.time = time;
    const refused = !/^\s*\d+\s*$/.test(text) || Number(text) < least || Number(text) > most;
    const next = refused ? entry.current.before : Number(text);
    typed.value = { text, refused };
    isOwnChange.current ||= next !== value;
    if (next !== value) onChange(next, entry.current);
  };
  const endEntry = () => (entry.current.time = -Infinity);
  const followKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1, Enter: 0 }[event.key];
    if (step !== undefined) endEntry();
    if (!step) return;
    event.preventDefault();
    take(String(Math.min(Math.max(value + step, least), most)), event.timeStamp);
  };
  return (
    <span class="field">
      <label class="field">
        {label}
        <input
          type="text"
          inputMode="numeric"
          role="spinbutton"
          autocomplete="off"
          aria-valuemin={least}
          aria-valuemax={most}
          aria-valuenow={value}
          aria-invalid={shown?.refused}
          value={shown?.text ?? value}
          onInput={(event) => take(event.currentTarget.value, event.timeStamp)}
          onKeyDown={followKey}
          onBlur={endEntry}
        />
      </label>
      {shown?.refused && (
        <small class="refusal" role="alert">
          Type a whole number from {least.toLocaleString("en")} to {most.toLocaleString("en")}.
        </small>
      )}
    </span>
  );
}

/** Scrolls an element into view whenever `cause` is another. */
export function useInView<T extends Element>(cause: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (cause) element.current?.scrollIntoView({ block: "nearest" });
  }, [cause]);
  return element;
}

/** One that has a `cause` comes into view. */
export function Message(props: { bad?: boolean; cause?: unknown; children: ComponentChildren }): JSX.Element {
  return (
    <p
      ref={useInView<HTMLParagraphElement>(props.cause)}
      class={props.bad ? "notice bad" : "notice"}
      role={props.bad ? "alert" : "status"}
    >
      {props.children}
    </p>
  );
}
