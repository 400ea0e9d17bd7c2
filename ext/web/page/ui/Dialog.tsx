// The frame of every dialog, and how its actions end.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Stopped } from "../engine/engine";
import { dialog, reading } from "../opening";
import { inPageWords } from "../wording";
import { Message } from "./controls";

export const closeDialog = (): void => void (dialog.value = null);

export function Dialog(props: { title: string; error?: unknown; children: ComponentChildren }): JSX.Element {
  const { title, error, children } = props;
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    element.current!.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={element} aria-label={title} onCancel={closeDialog} onClose={closeDialog}>
      <header>
        <h2>{title}</h2>
        <span class="quiet reading" role="status">
          {reading.value && `Reading ${reading.value.name}…`}
        </span>
        <button aria-label="Close" onClick={closeDialog}>
          ✕
        </button>
      </header>
      {error !== undefined && (
        <Message bad cause={error}>
          {inPageWords(error)}
        </Message>
      )}
      {children}
    </dialog>
  );
}

/** An action that gives this leaves its dialog open. */
export const STAY = Symbol();

/** `attempt` runs an action, and closes the dialog or keeps the error for it. No action runs while a field is refused. */
export function useAttempt(first?: unknown): { error: unknown; attempt: (action: () => unknown) => void } {
  const error = useSignal(first);
  const attempt = (action: () => unknown) => {
    const opened = dialog.peek();
    const refused = document.querySelector<HTMLElement>("dialog [aria-invalid=true]");
    if (refused) return refused.focus();
    new Promise((resolve) => resolve(action())).then(
      (outcome) => dialog.peek() === opened && (outcome === STAY ? (error.value = undefined) : closeDialog()),
      (failure: unknown) => failure instanceof Stopped || (error.value = failure),
    );
  };
  return { error: error.value, attempt };
}

/** If the first click of a double click opens or closes a dialog, the second would hit something else. */
export function guardAgainstDoubleClicks(): void {
  const SOON_MS = 500;
  let last = { timeStamp: -Infinity, clientX: 0, clientY: 0, shown: dialog.peek() };
  let isStray = false;
  const notePress = ({ timeStamp, clientX, clientY, pointerType }: PointerEvent) => {
    const near =
      Math.hypot(clientX - last.clientX, clientY - last.clientY) < (pointerType === "touch" ? 20 : 4);
    isStray = near && timeStamp - last.timeStamp < SOON_MS && dialog.peek() !== last.shown;
    if (!isStray) last = { timeStamp, clientX, clientY, shown: dialog.peek() };
  };
  // A mouse's click says whether it is a second one. A press does not, and neither does a tap.
  const swallow = (event: PointerEvent) => {
    if (!isStray || (event.type === "click" && event.pointerType === "mouse" && event.detail < 2)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("pointerdown", notePress, true);
  addEventListener("keydown", () => ([isStray, last.timeStamp] = [false, -Infinity]), true);
  for (const type of ["pointerdown", "click"] as const) addEventListener(type, swallow, true);
}
