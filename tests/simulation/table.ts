/* A GM and two players at one sandbox, and the observer who watches them. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_USERS, readPacks, startSandbox } from "../../sandbox/server/index.ts";
import { inRoot, ROOT } from "../../scripts/files.ts";
import { emptyScene, expressionFor } from "../cases/runner.ts";
import { demoWorld, ready, Session } from "../support/session.ts";
import { castFor, SECRET_NAMES } from "./cast.ts";
import { Observer } from "./observer.ts";
import { GM, USERS } from "./users.ts";

const PATIENCE_MS = 120_000;

const idOf = (user) => DEFAULT_USERS.find(({ name }) => name === user)._id;

/** Playwright copies every socket frame to this process, which is a third of a step's cost, and has no public switch. */
const stopWatchingNetwork = (page) =>
  page._connection.toImpl?.(page).delegate?._mainFrameSession?._client.send("Network.disable");

export class Table {
  /** How many steps of each kind have been taken. */
  tally = {};
  steps = 0;
  log = [];
  observer = new Observer();
  #demo = demoWorld();
  #pages = new Map();
  #away = new Set();
  #generation;
  #server;
  #session;
  #packs;
  #install;

  /** `root` holds the build that is played. */
  async open(browser, generation, root = ROOT) {
    this.#generation = generation;
    this.#away.clear();
    const watch = (collections, writes) => this.observer.see(collections, writes);
    const where = { systemDir: join(root, "dist"), clientDir: join(root, "build/sandbox") };
    this.#server = await startSandbox({ ...where, generation, world: emptyScene(this.#demo), watch });
    this.#session = new Session(browser, this.#server.url);
    this.#packs = await readPacks(where.systemDir);
    this.#install = `${await expressionFor("../simulation/in-page.ts")}(${JSON.stringify(SECRET_NAMES)})`;
    for (const user of USERS) {
      const page = await this.#session.join(user);
      const fail = (problem) => this.#away.has(user) || this.observer.problems.push(`${user}: ${problem}`);
      page.on("pageerror", (error) => fail(error.stack));
      page.on("console", (message) => message.type() === "error" && fail(message.text()));
      await page.evaluate(this.#install);
      await stopWatchingNetwork(page);
      this.#pages.set(user, page);
    }
    return this;
  }

  async close() {
    await this.#session.close();
    await this.#server.close();
  }

  call(user, name, argument = null) {
    let timer;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`${user} hangs in ${name}`)), PATIENCE_MS);
      this.#pages
        .get(user)
        .evaluate(`simulation.${name}(${JSON.stringify(argument)})`)
        .then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }

  note(user, line) {
    const [kind] = line.split(" ");
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
    this.steps++;
    this.log.push(`${user}: ${line}`);
  }

  get online() {
    return USERS.filter((user) => !this.#away.has(user));
  }

  get away() {
    return [...this.#away];
  }

  /** The players online who own an actor. */
  ownersOnline(uuid) {
    return this.online.filter((user) => user !== GM && this.observer.actors.get(uuid)?.owners.includes(idOf(user)));
  }

  castFor(ruleset, random) {
    return castFor(ruleset, this.#demo, this.#packs, random);
  }

  /** Clears the last cast away, and whatever was wrong with it. */
  async begin(cast) {
    await this.call(GM, "clearScene");
    await this.idle();
    this.observer.forget();
    this.observer.problems.length = 0;
    await this.call(GM, "setScene", cast);
    await this.idle();
    this.log.push("A new cast");
  }

  failWrites(rule) {
    this.#server.failWrites(rule);
    if (rule) this.log.push(`The server fails ${JSON.stringify(rule)}`);
  }

  async leave(user) {
    this.#away.add(user);
    await this.#pages.get(user).goto("about:blank");
    const gone = (name) => !game.users.getName(name).active;
    for (const other of this.online) await this.#pages.get(other).waitForFunction(gone, user, { polling: 10 });
    this.note(user, "disconnect");
  }

  async rejoin(user) {
    const page = this.#pages.get(user);
    await page.goto(`${this.#server.url}/game`);
    this.#away.delete(user);
    await (await ready(page)).evaluate(this.#install);
    await stopWatchingNetwork(page);
    this.note(user, "rejoin");
  }

  /** Waits until no client has anything more to write. */
  async idle() {
    for (let writes; writes !== this.observer.writes;) {
      writes = this.observer.writes;
      await Promise.all(this.online.map((user) => this.call(user, "catchUp")));
    }
  }

  /** Checks all that must hold when nothing is under way. */
  async rest({ faulted = false } = {}) {
    // What time could not write is tried again only when the clock moves.
    if (faulted && !this.#away.has(GM)) await this.#pages.get(GM).evaluate("game.time.advance(1).then(() => {})");
    const { problems } = this.observer;
    const known = problems.length;
    // A player's client may still be opening a seal, so only what lasts is a problem.
    for (const pause of [0, 100, 1000]) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      await this.idle();
      const found = this.observer.atRest(this.online.map(idOf));
      if (!found.length || problems.length > known || pause === 1000) return void problems.push(...found);
    }
  }

  /** Ends an episode, and gives what went wrong in it. */
  report(seed, flags) {
    const [problems, log] = [[...new Set(this.observer.problems.splice(0))], this.log.splice(0)];
    if (!problems.length) return [];
    const file = inRoot("build/simulation", `${seed}.json`);
    mkdirSync(inRoot("build/simulation"), { recursive: true });
    writeFileSync(
      file,
      JSON.stringify({ problems, log, cards: this.observer.history, world: this.#server.dump() }, null, 1),
    );
    const replay = `PSYKANA_GENERATIONS=${this.#generation} npm run simulate -- --steps 1 --seed ${seed}${flags}`;
    return [...problems.slice(0, 5), `The steps and the world are in ${file}`, `Replay it with: ${replay}`];
  }
}
