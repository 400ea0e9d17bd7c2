// Errors in the page's words. The extension gives the ways out of one as data, which become the page's controls.
import { type Remedy, Unreadable } from "./engine/engine";

function inFields(options: Remedy["options"]): string {
  const fields = Object.entries(options).map(([name, value]) =>
    value === null ? `“${name}” filled in` : `“${name}” set to ${value === "" ? "''" : value}`,
  );
  return `${new Intl.ListFormat("en").format(fields)} under “Options for reading”`;
}

function inWords({ before, action, options, after }: Remedy): string {
  if (action === "program") return "";
  if (action === "convert") return "; this browser cannot open it, so unpack it or save it as PNG";
  const way = { options: inFields(options), unwrap: "delete all but its grid from the text", words: "" };
  return before + way[action] + after;
}

export function inPageWords(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const ways = error instanceof Unreadable ? error.remedies.map(inWords).join("") : "";
  const text = message.replace(/^wallbreak\w*: /, "") + ways;
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
