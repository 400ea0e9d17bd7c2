// A seeded run of random actions, by mouse, touch and keys, in two tabs with reloads. After each action:
//
// 1. The level has changed only if the action was meant for it.
// 2. The last edit of every level that was on a board can still be opened, unless it was removed.
//
// SEEDS lists the seeds, and STEPS is the length of a run. FIREFOX is the path of a Firefox to run it in.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { action, ACTIONS } from "./hurried/actions.mjs";
import { pause, Tab, untilNo } from "./hurried/tab.mjs";

const { ROOT, FIREFOX, CHROMIUM = "/usr/bin/chromium", SEEDS = "1 2", STEPS = 200 } = process.env;
const PAGE = `file://${ROOT}/build/web/index.html`;

/** Gives whole numbers under a count, by the generator of Park and Miller. */
function randomFrom(seed) {
  let state = (seed * 1_000_003) % 2_147_483_647;
  return (count) => (state = (state * 48_271) % 2_147_483_647) % count;
}

/** What must be stored. A level is its packed bytes in hex, and a work is a level with all its edits. */
class Model {
  /** The first is in front. Each has `now`, `past` and `future`, whose items are a level and its work. */
  tabs = [];
  works = new Set();
  named = new Set();
  removed = new Set();

  begin(level) {
    const work = { lastEdit: level };
    this.works.add(work);
    return { level, work };
  }

  /** A tab that is opened or reloaded has no history. */
  async enter(tab) {
    return Object.assign(tab, { now: this.begin(await tab.board()), past: [], future: [] });
  }

  follow(tab, meant, level) {
    const isSame = level === tab.now.level;
    assert.ok(isSame || meant !== "nothing", "the level has changed");
    if (isSame) return;
    if (meant === "edit") this.works.add(Object.assign(tab.now.work, { lastEdit: level }));
    const [from, to] = meant === "undo" ? [tab.past, tab.future] : [tab.future, tab.past];
    to.push(tab.now);
    if (meant === "undo" || meant === "redo") tab.now = from.pop();
    else tab.now = meant === "open" ? this.begin(level) : { level, work: tab.now.work };
    assert.ok(level === tab.now?.level, `${meant} has led to another level than the one in the history`);
    this.removed.delete(level);
  }

  isOnABoard = (level) => this.tabs.some(({ now }) => now.level === level);

  /** A level that is on a board has not been given up there, so it must be stored again. */
  remove(levels) {
    assert.equal(levels.length, 1, "a removal takes one level");
    const [level] = levels;
    this.named.delete(level);
    const shown = this.tabs.map(({ now }) => now.level === level && now.work);
    for (const work of this.works)
      if (work.lastEdit === level && !shown.includes(work)) this.works.delete(work);
    if (!this.isOnABoard(level)) this.removed.add(level);
  }

  /** Waits until each tab has stored its last edit. A tab at the back runs its timers once a second. */
  settle = () => pause(1400);

  checkStorage = (tab) =>
    untilNo(async () => {
      const stored = await tab.stored();
      const isKept = (level) => stored.has(level) || this.isOnABoard(level);
      if (![...this.works].every(({ lastEdit }) => isKept(lastEdit))) return "a last edit is lost";
      if (![...this.named].every(isKept)) return "a named version is lost";
      return [...this.removed].some(isKept) && "a removed level has come back";
    });
}

const launch = () =>
  puppeteer.launch(
    FIREFOX
      ? { browser: "firefox", executablePath: FIREFOX }
      : { executablePath: CHROMIUM, args: process.getuid() ? [] : ["--no-sandbox"] },
  );

for (const seed of SEEDS.split(" ")) {
  test(`${STEPS} hurried actions in ${FIREFOX ? "Firefox" : "Chromium"}, from seed ${seed}`, async (t) => {
    const [browser, random, model, troubles, done] = [await launch(), randomFrom(seed), new Model(), [], []];
    t.after(() => browser.close());
    const openTab = async () => model.enter(await Tab.open(browser, PAGE, troubles));
    model.tabs.unshift(await openTab());
    model.tabs.unshift(await openTab());
    const actions = [
      ACTIONS,
      action("go to the other tab", 5, "nothing", () => model.tabs.reverse()[0].page.bringToFront()),
      action("reload", 3, "nothing", async (tab) => {
        const { level } = tab.now;
        await tab.page.reload();
        assert.ok((await model.enter(tab)).now.level === level, "the reload has changed the level");
      }),
      action("leave the page, and open it in a new tab", 2, "nothing", async (tab) => {
        await tab.page.goto("about:blank");
        await tab.page.close();
        model.tabs[0] = await openTab();
      }),
    ].flat();
    try {
      while (done.length < STEPS) {
        const { name, meant, steps } = actions[random(actions.length)];
        done.push(name);
        const outcome = await steps(model.tabs[0], random, model);
        const [tab] = model.tabs;
        model.follow(tab, outcome ?? meant, await tab.board());
        await model.checkStorage(tab);
        assert.deepEqual(troubles, []);
      }
    } catch (cause) {
      throw new Error(`${cause.message}, at action ${done.length}: ... ${done.slice(-6).join("; ")}`, {
        cause,
      });
    }
  });
}
