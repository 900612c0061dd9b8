import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import { USER_KEY } from "../../sandbox/common/protocol.ts";
import { type Sandbox, startSandbox } from "../../sandbox/server/index.ts";
import { findChromium } from "../../scripts/chromium.ts";
import { inRoot, readJson } from "../../scripts/files.ts";
import { DIFFERENCE, watchDifferences } from "./differences.ts";
import { openProfile, type Profiles } from "./profiles.ts";
import { watchTraffic } from "./traffic.ts";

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

export function launchChromium(moreFlags: string[] = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("No Chromium was found. `npm test` installs one, or name one in CHROMIUM.");
  return chromium.launch({ executablePath, args: [...FLAGS, ...moreFlags] });
}

/** Without its welcome card, so that every scenario begins with an empty chat log. */
export function demoWorld() {
  const world = readJson("build/demo-world.json");
  delete world.collections.ChatMessage;
  return world;
}

export const serveBuild = (generation, world = demoWorld(), options = {}) =>
  startSandbox({ systemDir: inRoot("dist"), clientDir: inRoot("build/sandbox"), generation, world, ...options });

/** Waits until the game is ready, as after `page.reload()`. */
export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready === true);
  return page;
}

async function fillJoinForm(page: Page, url: string, user: string) {
  await page.goto(`${url}/join`);
  // Later builds of v14 ask for the name in a text field.
  const field = page.locator("#join-game-form, #join-game").locator("select[name=userid], input[type=text]").first();
  if (await field.evaluate((element) => element.matches("select"))) await field.selectOption({ label: user });
  else await field.fill(user);
  await page.click("button[name=join]");
}

/** Does what the sandbox's form does, without the cost of drawing and working it. */
async function skipJoinForm(page: Page, server: Sandbox, user: string) {
  const found = server.dump().collections.User.find(({ name }) => name === user);
  if (!found) throw new Error(`The world has no user named ${user}.`);
  if (page.url() !== `${server.url}/join`) await page.goto(`${server.url}/join`);
  await page.evaluate(([key, id]) => sessionStorage.setItem(key, id), [USER_KEY, found._id]);
  await page.goto(`${server.url}/game`, { waitUntil: "commit" });
}

interface SessionOptions {
  /** Spares the cost of watching the traffic. Such a session cannot `settle`. */
  timed?: boolean;
  /** Runs in each new tab before its page does. */
  initScript?: () => void;
  /** Joins this sandbox without working its form. */
  server?: Sandbox;
  /** Borrows profiles that have played before, and joins this sandbox with them. */
  warm?: { profiles: Profiles; server: Sandbox };
}

/** The users at one table, each in a browser profile of their own, and every error that any of them meets. */
export class Session {
  /** The places that asked for the generation. Only a `warm` session knows them. */
  differences = new Set<string>();
  #contexts = [];
  #borrowed = [];
  #users = new Map<Page, string>();
  #errors = [];
  #expected = [];
  #browser: Browser;
  #url: string;
  #options: SessionOptions;

  constructor(browser: Browser, url: string, options: SessionOptions = {}) {
    this.#options = options;
    this.#browser = browser;
    this.#url = url.replace(/\/$/, "");
  }

  /**
   * `options` are Playwright's for a context, such as `viewport` and `colorScheme`. A user who joins twice is in two
   * browsers.
   */
  join = async (user: string, options?: object) => {
    const { warm } = this.#options;
    if (warm && !options) {
      const profile = await warm.profiles.take();
      this.#borrowed.push(profile);
      return this.#enter(profile.page, user, () => skipJoinForm(profile.page, warm.server, user));
    }
    const context = await openProfile(this.#browser, options);
    this.#contexts.push(context);
    if (warm) await watchDifferences(context);
    return this.#openTab(context, user);
  };

  /** Another tab of the same user in the same browser, which shares its localStorage, locks and channels. */
  secondTab = (first: Page) => this.#openTab(first.context(), this.#users.get(first));

  async #openTab(context: BrowserContext, user: string) {
    const page = await context.newPage();
    if (!this.#options.timed) await watchTraffic(page);
    if (this.#options.initScript) await page.addInitScript(this.#options.initScript);
    const { server } = this.#options;
    return this.#enter(page, user, () =>
      server ? skipJoinForm(page, server, user) : fillJoinForm(page, this.#url, user),
    );
  }

  async #enter(page: Page, user: string, logIn: () => Promise<void>) {
    this.#users.set(page, user);
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack ?? error}`));
    page.on("console", (message) => {
      if (message.text().startsWith(DIFFERENCE)) this.differences.add(message.text());
      if (message.type() !== "error" || NO_GPU.test(message.text())) return;
      this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    // An error during start-up would otherwise show only as a timeout.
    const crashed = new Promise<never>((_resolve, reject) => page.once("pageerror", reject));
    return Promise.race([logIn().then(() => ready(page)), crashed]);
  }

  /** Allows errors that match, and fails the scenario if there is none. */
  expectError = (pattern: RegExp | string) => {
    this.#expected.push(pattern);
  };

  /** Closes every page, and lists what went wrong in them. A scenario that `failed` may still be driving its pages. */
  async close({ failed = false } = {}) {
    const errors = [...this.#errors];
    const release = (profile) =>
      failed ? profile.context.close() : this.#options.warm.profiles.giveBack(profile, this.#url);
    await Promise.all([...this.#contexts.map((context) => context.close()), ...this.#borrowed.splice(0).map(release)]);
    const matches = (error, pattern) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error));
    return [
      ...errors.filter((error) => !this.#expected.some((pattern) => matches(error, pattern))),
      ...this.#expected
        .filter((pattern) => !errors.some((error) => matches(error, pattern)))
        .map((pattern) => `No error matched ${pattern}`),
    ];
  }
}
