// The small parts that the panels and dialogs share.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialog } from "../files";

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
  label: ComponentChildren;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

/** What is typed counts as soon as it is in range. Anything else is put back when the field is left. */
export function Whole({ label, value, least, most, onChange }: WholeProps): JSX.Element {
  const typed = useSignal<string | null>(null);
  const take = (field: HTMLInputElement) => {
    typed.value = field.validity.valid ? null : field.value;
    if (field.validity.valid) onChange(field.valueAsNumber);
  };
  return (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={least}
        max={most}
        value={typed.value ?? value}
        onInput={(event) => take(event.currentTarget)}
        onBlur={() => (typed.value = null)}
      />
    </label>
  );
}

export const closeDialog = (): void => void (dialog.value = null);

export function Dialog({
  title,
  error,
  children,
}: {
  title: string;
  error?: string;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current!.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={closeDialog}>
      <header>
        <h2>{title}</h2>
        <button aria-label="Close" onClick={closeDialog}>
          ✕
        </button>
      </header>
      {error && (
        <p class="notice bad" role="alert">
          {error}
        </p>
      )}
      {children}
    </dialog>
  );
}

/** For a dialog: `attempt` runs an action, and closes the dialog or keeps the error for it. */
export function useAttempt(first?: string): {
  error: string | undefined;
  attempt: (action: () => Promise<unknown>) => void;
} {
  const error = useSignal(first);
  const attempt = (action: () => Promise<unknown>) => {
    const opened = dialog.peek();
    action().then(
      (outcome) =>
        dialog.peek() === opened && (outcome === false ? (error.value = undefined) : closeDialog()),
      (failure: Error) => (error.value = failure.message),
    );
  };
  return { error: error.value, attempt };
}
