// One tab of the playground, as the random test drives it and looks into it. Puppeteer drives it, since
// Playwright needs a Firefox of its own.
import assert from "node:assert/strict";

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits until `look` gives nothing, and else fails with what it gives. */
export async function untilNo(look) {
  let fault;
  for (const end = Date.now() + PATIENCE_MS; (fault = await look()) && Date.now() < end;) await pause(15);
  assert.ok(!fault, fault);
}

/** Runs in the page. The level on the board is the last one for which a worker was asked the path. */
function watchLevel() {
  window.hexOf = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const [sql, parameters] = message.values;
    if (message.name === "row" && sql.includes("wallbreak_score"))
      window.board = window.hexOf(parameters.level);
    postMessage.call(this, message);
  };
}

/** Runs in the page. Gives the levels in the list, and those that a closed page has left for the list. */
async function storedLevels() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const left = Object.entries(localStorage).filter(([key]) => key.startsWith("wallbreak-waiting/"));
  const database = await done(indexedDB.open("wallbreak-levels"));
  const levels = (await done(database.transaction("levels").objectStore("levels").getAll())).filter(
    ArrayBuffer.isView,
  );
  database.close();
  for (const [, text] of left) {
    const base64 = JSON.parse(text).link.split("level=")[1].replaceAll("-", "+").replaceAll("_", "/");
    const deflated = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
    levels.push(
      await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate-raw"))).bytes(),
    );
  }
  return levels.map(window.hexOf);
}

export class Tab {
  static async open(browser, address, troubles) {
    const page = await browser.newPage();
    page.on("pageerror", (error) => troubles.push(error.message));
    await page.setViewport({ width: 1300, height: 900 });
    await page.evaluateOnNewDocument(watchLevel);
    await page.goto(address);
    return Object.assign(new Tab(), { page });
  }

  /** The packed level in hex, once the page has caught up. */
  async board() {
    await untilNo(() =>
      this.page.evaluate(() => {
        const isAnswered = document.querySelector(".figures dd")?.ariaBusy === "false";
        return (
          (!isAnswered || /Reading .*…/.test(document.querySelector("#app").textContent)) &&
          "the page stays busy"
        );
      }),
    );
    return this.page.evaluate(() => window.board);
  }

  stored = async () => new Set(await this.page.evaluate(storedLevels));

  /** Brings an element into sight and gives its box, or null if it takes no input. `text` starts its own text. */
  find = (selector, text = "", index = 0) =>
    this.page.evaluate(
      (selector, text, index) => {
        const all = [...document.querySelectorAll(selector)].filter(({ textContent }) =>
          textContent.startsWith(text),
        );
        const element = all[index % all.length];
        if (!element || element.matches(":disabled")) return null;
        element.scrollIntoView({ block: "center" });
        return element.getBoundingClientRect().toJSON();
      },
      selector,
      text,
      index,
    );

  has = (selector, text = "") =>
    this.page.$$eval(
      selector,
      (all, text) => all.some(({ textContent }) => textContent.startsWith(text)),
      text,
    );

  /** Returns whether there was something to click. */
  async click(...what) {
    const box = await this.find(...what);
    // A key tells the page that this click is no second half of a double click.
    if (box) await this.page.keyboard.press("Shift");
    if (box) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    return Boolean(box);
  }

  dialogCloses = () => untilNo(async () => (await this.has("dialog")) && "a dialog stays open");

  async openDialog(name, part = "dialog") {
    await this.click("nav button", name);
    await untilNo(async () => !(await this.has(part)) && `there is no ${part}`);
  }

  async closeDialog() {
    await this.click("dialog [aria-label=Close]");
    await this.dialogCloses();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  async drag(places, button = "left") {
    await this.page.mouse.move(...places[0]);
    await this.page.mouse.down({ button });
    for (const place of places.slice(1)) await this.page.mouse.move(...place);
    await this.page.mouse.up({ button });
  }

  /** Each finger comes down after the one before has made its first move. */
  async swipe(...fingers) {
    const touches = [];
    for (const [first, second] of fingers) {
      touches.push(await this.page.touchscreen.touchStart(...first));
      if (second) await touches.at(-1).move(...second);
    }
    for (const [i, places] of fingers.entries())
      for (const place of places.slice(2)) await touches[i].move(...place);
    for (const touch of touches) await touch.end();
  }

  /** Pastes text, or drops it as a file, on the last element that the selector finds. */
  send = (type, text, selector = "body") =>
    this.page.evaluate(
      (type, text, selector) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped"));
        const event = new Event(type, { bubbles: true, cancelable: true });
        const target = [...document.querySelectorAll(selector)].at(-1);
        const { x: clientX, y: clientY } = target.getBoundingClientRect();
        target.dispatchEvent(
          Object.assign(event, { clipboardData: data, dataTransfer: data, clientX, clientY }),
        );
      },
      type,
      text,
      selector,
    );
}
