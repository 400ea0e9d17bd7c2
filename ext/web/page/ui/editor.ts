// CodeMirror, kept in step with the console's text.
import { sql, SQLite } from "@codemirror/lang-sql";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { minimalSetup } from "codemirror";
import { sqlText } from "../state";

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName], color: "var(--accent)", fontWeight: "600" },
  { tag: [tags.string, tags.number], color: "var(--good)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
]);

export function openEditor(parent: HTMLElement, run: () => void): void {
  const editor = new EditorView({
    parent,
    extensions: [
      Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run: () => (run(), true) })))),
      minimalSetup,
      sql({ dialect: SQLite }),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "SQL" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) sqlText.value = state.doc.toString();
      }),
    ],
  });
  effect(() => {
    const { doc } = editor.state;
    if (sqlText.value !== doc.toString())
      editor.dispatch({ changes: { from: 0, to: doc.length, insert: sqlText.value } });
  });
}
