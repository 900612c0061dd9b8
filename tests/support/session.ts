import { chromium, type Browser, type Page } from "playwright-core";
import { startSandbox } from "../../sandbox/server/index.ts";
import { findChromium } from "../../scripts/chromium.ts";
import { inRoot, readJson } from "../../scripts/files.ts";
import { addLag } from "./lag.ts";
import { watchTraffic } from "./traffic.ts";

const TIMEOUT_MS = 60_000;
const LAG_MS = Number(process.env.PSYKANA_LAG ?? 0);
/** Foundry's complaint about a headless browser, which says nothing of the system. */
const NO_GPU = /hardware acceleration/i;
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--enable-unsafe-swiftshader",
];

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found. `npm test` installs one, or name one in CHROMIUM.");
  return chromium.launch({ executablePath, args: FLAGS });
}

/** Without its welcome card, so that every scenario begins with an empty chat log. */
export function demoWorld() {
  const world = readJson("build/demo-world.json");
  delete world.collections.ChatMessage;
  return world;
}

export const serveBuild = (generation, world = demoWorld()) =>
  startSandbox({ systemDir: inRoot("dist"), clientDir: inRoot("build/sandbox"), generation, world });

/** Waits until the game is ready, as after `page.reload()`. */
export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready === true);
  return page;
}

/** The users at one table, each in a browser profile of their own, and every error that any of them meets. */
export class Session {
  #contexts = [];
  #errors = [];
  #expected = [];
  #browser: Browser;
  #url: string;
  #timed: boolean;

  /** A `timed` session is spared the cost of watching its traffic, and so cannot `settle`. */
  constructor(browser: Browser, url: string, { timed = false } = {}) {
    this.#timed = timed;
    this.#browser = browser;
    this.#url = url.replace(/\/$/, "");
  }

  /** `options` are Playwright's for a context, such as `viewport` and `colorScheme`. */
  join = async (user: string, options = {}) => {
    const context = await this.#browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    this.#contexts.push(context);
    context.setDefaultTimeout(TIMEOUT_MS);
    if (LAG_MS) await addLag(context, LAG_MS);
    // tsx wraps named functions in this helper, even those that are sent to a page.
    await context.addInitScript("globalThis.__name = (target) => target");
    const page = await context.newPage();
    if (!this.#timed) await watchTraffic(page);
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error}`));
    page.on("console", (message) => {
      if (message.type() !== "error" || NO_GPU.test(message.text())) return;
      this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });

    await page.goto(`${this.#url}/join`);
    // Later builds of v14 ask for the name in a text field.
    const field = page.locator("#join-game-form, #join-game").locator("select[name=userid], input[type=text]").first();
    if (await field.evaluate((element) => element.matches("select"))) await field.selectOption({ label: user });
    else await field.fill(user);
    await page.click("button[name=join]");
    // An error during start-up would otherwise show only as a timeout.
    const crashed = page.waitForEvent("pageerror").then((error) => Promise.reject(error));
    return Promise.race([ready(page), crashed]);
  };

  /** Allows errors that match, and fails the scenario if there is none. */
  expectError = (pattern: RegExp | string) => {
    this.#expected.push(pattern);
  };

  /** Closes every page, and lists what went wrong in them. */
  async close() {
    const errors = [...this.#errors];
    await Promise.all(this.#contexts.map((context) => context.close()));
    const matches = (error, pattern) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error));
    return [
      ...errors.filter((error) => !this.#expected.some((pattern) => matches(error, pattern))),
      ...this.#expected
        .filter((pattern) => !errors.some((error) => matches(error, pattern)))
        .map((pattern) => `No error matched ${pattern}`),
    ];
  }
}
