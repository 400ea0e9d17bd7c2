// What a hurried person does in the playground.
import { pause, untilNo } from "./tab.mjs";

/**
 * `weight` is how often it comes. `meant` is what it should do to the level: "nothing", "edit", "open"
 * another, "undo" or "redo". Its steps may return another of those words.
 */
export const action = (name, weight, meant, steps) => Array(weight).fill({ name, meant, steps });

/** Gives places on the board, once the whole level is shown. */
async function placesOn(tab, random) {
  await tab.click(".under-board button", "Fit");
  const header = Buffer.from(await tab.board(), "hex");
  const [rows, cols] = [header.readUInt32LE(8), header.readUInt32LE(12)];
  const { x, y, width, height } = await tab.find(".board > canvas");
  const cell = Math.min((width - 24) / cols, (height - 24) / rows, 64);
  const at = (row, col) =>
    [x + width / 2 + cell * (col - cols / 2), y + height / 2 + cell * (row - rows / 2)].map(Math.round);
  const start = header.readInt32LE(24);
  return {
    cell: () => at(random(rows) + 0.5, random(cols) + 0.5),
    start: () => at(Math.floor(start / cols) + 0.5, (start % cols) + 0.5),
    margin: () => [Math.round(x + 2), Math.round(y + height / 2)],
  };
}

const isPlaying = (tab) => tab.has("nav button", "Edit");
const editsUnlessPlaying = async (tab) => ((await isPlaying(tab)) ? "nothing" : "edit");
const editsUnlessPanning = async (tab) =>
  (await tab.has(".choice label:has(:checked)", "Pan")) ? "nothing" : editsUnlessPlaying(tab);

function gridText(random) {
  const [rows, cols] = [4 + random(4), 5 + random(5)];
  const row = () => Array.from({ length: cols }, () => "..#"[random(3)]).join("");
  return `S${Array.from({ length: rows }, row).join("\n").slice(1, -1)}E`;
}

async function travel(tab, random, name, key) {
  if (await isPlaying(tab)) return "nothing";
  if (random(2)) return void (await tab.click(".toolbar button", name));
  await tab.page.focus(".board > canvas");
  await tab.keys("Control", key);
}

/** The entry of Recent that is on the board, and the others. */
const [PRESENT, OTHERS] = [".recent li:not(:has(.link))", ".recent li:has(.link)"];

export const ACTIONS = [
  action("choose a tool", 3, "nothing", async (tab, random) => {
    await tab.click("[aria-label=Tool] label", "", random(8));
  }),
  action("choose a view", 2, "nothing", async (tab, random) => {
    await tab.click("[aria-label=View] label", "", random(5));
  }),
  action("click or drag", 10, "edit", async (tab, random) => {
    const on = await placesOn(tab, random);
    const places = [random(5) ? on.cell() : on.start(), ...Array.from({ length: random(3) }, on.cell)];
    await tab.drag(places, random(6) ? "left" : "right");
    return editsUnlessPanning(tab);
  }),
  action("paint by finger", 4, "edit", async (tab, random) => {
    const on = await placesOn(tab, random);
    await tab.swipe([random(4) ? on.cell() : on.start(), ...Array.from({ length: random(2) }, on.cell)]);
    return editsUnlessPanning(tab);
  }),
  action("paint by key", 3, "edit", async (tab, random) => {
    await tab.page.focus(".board > canvas");
    await tab.keys(["ArrowDown", "ArrowRight", "ArrowUp"][random(3)]);
    await tab.keys(...(random(2) ? ["Enter"] : ["Shift", "ArrowRight"]));
    return editsUnlessPlaying(tab);
  }),
  action("swipe from the margin", 2, "nothing", async (tab, random) => {
    const on = await placesOn(tab, random);
    await tab.swipe([on.margin(), on.cell(), on.cell()]);
  }),
  action("pinch with one finger early", 2, "nothing", async (tab, random) => {
    const on = await placesOn(tab, random);
    await tab.swipe([on.cell(), on.cell(), on.cell()], [on.cell(), on.cell()]);
  }),
  action("pan from an end", 1, "nothing", async (tab, random) => {
    await tab.click("[aria-label=Tool] label", "Pan");
    const on = await placesOn(tab, random);
    await (random(2) ? tab.swipe([on.start(), on.cell()]) : tab.drag([on.start(), on.cell()]));
    await tab.click("[aria-label=Tool] label", "Wall");
  }),
  action("read a cell in two views", 1, "nothing", async (tab, random) => {
    const seed = random(1000);
    for (const view of ["Path", "Distances", "Flow"]) {
      await tab.click("[aria-label=View] label", view);
      if (view !== "Path") await tab.swipe([(await placesOn(tab, (count) => seed % count)).cell()]);
    }
  }),
  action("zoom", 1, "nothing", async (tab, random) => {
    await tab.page.mouse.move(...(await placesOn(tab, random)).cell());
    await tab.page.mouse.wheel({ deltaY: random(600) - 300 });
  }),
  action("click the plot or the slider", 2, "edit", async (tab, random) => {
    const meant = await editsUnlessPlaying(tab);
    await tab.click([".plot", ".plot .length", "[type=range]"][random(3)]);
    return meant;
  }),
  action("type a k", 2, "edit", async (tab, random) => {
    if (!(await tab.click("[aria-label=Rules] [role=spinbutton]"))) return "nothing";
    await tab.keys("Enter");
    await tab.keys("Control", "a");
    const isRefused = !random(3);
    await tab.page.keyboard.type(isRefused ? "x" : String(random(9)));
    return isRefused ? "nothing" : "edit";
  }),
  action("choose the moves or the corners", 2, "edit", async (tab, random) => {
    await tab.click("[aria-label=Moves] input, [aria-label=Corners] input", "", random(6));
  }),
  action("undo", 9, "undo", (tab, random) => travel(tab, random, "Undo", "z")),
  action("redo", 3, "redo", (tab, random) => travel(tab, random, "Redo", "y")),
  action("play a little", 2, "nothing", async (tab, random) => {
    await tab.click("nav button", "Play");
    for (let moves = random(4); moves && (await isPlaying(tab)); moves--)
      await tab.keys(["ArrowDown", "ArrowRight"][random(2)]);
    if (random(4)) await tab.click("nav button", "Edit");
  }),
  action("paste or drop a level", 3, "open", async (tab, random) => {
    const before = await tab.board();
    await tab.send(["paste", "drop"][random(2)], gridText(random));
    await untilNo(async () => (await tab.board()) === before && "the level is not opened");
  }),
  action("paste or drop on the SQL editor", 2, "nothing", async (tab, random) => {
    await tab.click(".cm-content");
    await tab.keys("Control", "a");
    await tab.page.keyboard.type("SELECT 1");
    await tab.keys("Control", "a");
    await tab.send(["paste", "drop"][random(2)], "0110", ".cm-line span");
    await pause(100);
  }),
  action("make a level", 2, "open", async (tab, random) => {
    await tab.openDialog("New");
    await tab.click("dialog label", "Seed");
    await tab.page.keyboard.type(String(random(1e6)));
    await tab.click("dialog button.main", ["Random walls", "Maze of rooms"][random(2)]);
    await tab.dialogCloses();
  }),
  action("open a dialog and close it", 2, "nothing", async (tab, random) => {
    const name = ["New", "Open", "Recent", "Save"][random(4)];
    await tab.openDialog(name, name === "Recent" ? PRESENT : "dialog");
    await (random(2) ? tab.closeDialog() : tab.keys("Escape"));
    await tab.dialogCloses();
  }),
  action("open a recent level", 3, "open", async (tab, random) => {
    await tab.openDialog("Recent", PRESENT);
    if (await tab.click(`${OTHERS} > button`, "", random(99))) return tab.dialogCloses();
    await tab.closeDialog();
    return "nothing";
  }),
  action("name this version", 2, "nothing", async (tab, random, model) => {
    await tab.openDialog("Recent", PRESENT);
    await tab.click(`${PRESENT} input`);
    await tab.page.keyboard.type(String(random(99)));
    await tab.keys("Enter");
    await tab.closeDialog();
    model.named.add(await tab.board());
  }),
  action("remove a recent level", 3, "nothing", async (tab, random, model) => {
    await model.settle();
    await tab.openDialog("Recent", PRESENT);
    const before = await tab.stored();
    if (await tab.click(`${OTHERS} .link`, "Remove", random(4))) {
      await tab.click(".recent .link", "Remove for good");
      await untilNo(async () => (await tab.has(".recent .link", "Remove for good")) && "the entry stays");
      const after = await tab.stored();
      model.remove([...before].filter((level) => !after.has(level)));
    }
    await tab.closeDialog();
  }),
].flat();
