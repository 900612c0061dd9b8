import type { Browser, BrowserContext, Page } from "playwright-core";
import { watchDifferences } from "./differences.ts";
import { addLag } from "./lag.ts";
import { watchTraffic } from "./traffic.ts";

const TIMEOUT_MS = 60_000;
const LAG_MS = Number(process.env.PSYKANA_LAG ?? 0);
const STORAGE = "cookies,file_systems,indexeddb,local_storage,service_workers,cache_storage";
/** Methods of a page or its profile whose effects outlive a navigation. */
const LASTING =
  /^(add(?!Listener|ScriptTag|StyleTag)|emulate|expose|grant|newCDP|route|set(?!Checked|InputFiles|MaxListeners))/;

export async function openProfile(browser: Browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
  context.setDefaultTimeout(TIMEOUT_MS);
  if (LAG_MS) await addLag(context, LAG_MS);
  // tsx wraps named functions in this helper, even those that are sent to a page.
  await context.addInitScript("globalThis.__name = (target) => target");
  return context;
}

function noteCalls(object, pattern: RegExp, note: () => void) {
  const names = Object.getOwnPropertyNames(Object.getPrototypeOf(object));
  for (const name of names.filter((each) => pattern.test(each) && typeof object[each] === "function")) {
    const method = object[name];
    object[name] = (...args) => (note(), method.apply(object, args));
  }
}

/** A browser profile with one tab, which serves one scenario after another. */
class WarmProfile {
  page: Page;
  context: BrowserContext;
  #devtools;
  #listeners: Map<string | symbol, unknown[]>;
  #altered = false;

  async open(browser: Browser) {
    this.context = await openProfile(browser);
    await watchDifferences(this.context);
    const page = (this.page = await this.context.newPage());
    await watchTraffic(page);
    this.#devtools = await this.context.newCDPSession(page);
    this.#listeners = new Map(page.eventNames().map((name) => [name, page.listeners(name)]));
    const note = () => void (this.#altered = true);
    for (const part of [page, this.context]) noteCalls(part, LASTING, note);
    for (const part of [page.keyboard, page.mouse]) noteCalls(part, /^down$/, note);
    for (const part of [page.clock, page.coverage]) noteCalls(part, /^(?!constructor|_)/, note);
    return this;
  }

  /** Leaves the game and forgets all but the caches. Says whether the profile is as good as new. */
  async wipe(url: string) {
    const { page } = this;
    if (this.#altered || page.isClosed() || this.context.pages().length > 1) return false;
    for (const name of page.eventNames()) {
      for (const listener of page.listeners(name)) {
        if (!this.#listeners.get(name)?.includes(listener)) page.off(name, listener);
      }
    }
    // A page of another origin would get another process, without the compiled scripts.
    await page.goto(`${url}/join`);
    await Promise.all([
      page.evaluate(() => sessionStorage.clear()),
      this.#devtools.send("Storage.clearDataForOrigin", { origin: url, storageTypes: STORAGE }),
      page.mouse.move(0, 0),
    ]);
    return true;
  }
}

/** A new profile spends most of a scenario's time on starting a process, and on fetching and compiling scripts. */
export class Profiles {
  #browser: Browser;
  #idle: WarmProfile[] = [];

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  async take() {
    return this.#idle.pop() ?? new WarmProfile().open(this.#browser);
  }

  async giveBack(profile: WarmProfile, url: string) {
    if (await profile.wipe(url).catch(() => false)) this.#idle.push(profile);
    else await profile.context.close();
  }
}
