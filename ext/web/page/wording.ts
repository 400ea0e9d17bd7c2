// The extension words its errors for SQL. Outside the console, they name the page's controls instead.

const SETTING = /'(\w+)', ('(?:[^']|'')*'|[\d.e-]+)/g;
const SETTINGS = new RegExp(`the further options? ((?:${SETTING.source}(?:, )?)+)(?<!, )`, "g");

function asFields(_: string, settings: string): string {
  const fields = [...settings.matchAll(SETTING)].map(([, name, value]) => {
    const typed = value === "''" ? value : value!.replace(/^'|'$/g, "").replaceAll("''", "'");
    return value === "..." ? `“${name}” filled in` : `“${name}” set to ${typed}`;
  });
  return `${new Intl.ListFormat("en").format(fields)} under “Options for reading”`;
}

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^wallbreak\w*: /, ""],
  [
    /(mark (both|one), or )?give (the ends|the start|it) as \w+_row.*/,
    "place the ends with the tools Start and Goal",
  ],
  [/\. To read it by the pixel, give ends.*add/, ". To read it by the pixel, use"],
  [/convert it first, with gzip.*/, "unpack it first"],
  [/convert it first, with .*/, "this browser cannot show it, so save it as PNG"],
  [/take the grid out, as with .*/, "delete all but its grid from the text"],
  [/load it with numpy.*/, "save the array as CSV"],
  [/, as numpy\.savetxt does/, ""],
  [/, so store it whole, as a BLOB|; store it whole, as a BLOB/, "; ask for the file again"],
  [/upgrade wallbreak/, "use a newer playground"],
];

export function inPageWords(error: unknown): string {
  const message = (error instanceof Error ? error.message : String(error)).replace(SETTINGS, asFields);
  const text = PHRASES.reduce((text, [phrase, words]) => text.replace(phrase, words), message);
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}
