/* A GM and two players at one sandbox. The run is cut into episodes, each of which depends on its own seed alone. */
import { mkdirSync, writeFileSync } from "node:fs";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { readPacks, startSandbox } from "../../sandbox/server/index.ts";
import { inRoot } from "../../scripts/files.ts";
import { emptyStage, expressionFor } from "../cases/runner.ts";
import { demoWorld, ready, Session } from "../support/session.ts";
import { castFor, SECRET_NAMES } from "./cast.ts";
import { Observer } from "./observer.ts";
import { seeded } from "./random.ts";

const USERS = ["Gamemaster", "Player", "Player 2"];
const [GM] = USERS;
const DOCUMENTS = ["Actor", "Actor", "ChatMessage", "ChatMessage", "ActiveEffect", "Item", undefined];
const STEPS_BETWEEN_RESTS = 25;
/** Loading a page costs as much as a hundred steps. */
const EPISODES_FOR_EACH_ABSENCE = 3;

/** Playwright copies every socket frame to this process, which is a third of a step's cost, and has no public switch. */
const stopWatchingNetwork = (page) =>
  page._connection.toImpl?.(page).delegate?._mainFrameSession?._client.send("Network.disable");

export class Table {
  /** How many steps of each kind have been taken. */
  tally = {};
  #observer = new Observer();
  #demo = demoWorld();
  #pages = new Map();
  #away = new Set();
  #log = [];
  #failed = false;
  #generation;
  #server;
  #session;
  #packs;
  #install;
  #collections;

  async open(browser, generation) {
    this.#generation = generation;
    const watch = (collections) => this.#observer.see((this.#collections = collections));
    const where = { systemDir: inRoot("dist"), clientDir: inRoot("build/sandbox") };
    this.#server = await startSandbox({ ...where, generation, world: emptyStage(this.#demo), watch });
    this.#session = new Session(browser, this.#server.url);
    this.#packs = await readPacks(where.systemDir);
    this.#install = `${await expressionFor("../simulation/in-page.ts")}(${JSON.stringify(SECRET_NAMES)})`;
    for (const user of USERS) {
      const page = await this.#session.join(user);
      const fail = (problem) => this.#away.has(user) || this.#observer.problems.push(`${user}: ${problem}`);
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

  #call(user, name, argument = null) {
    return this.#pages.get(user).evaluate(`simulation.${name}(${JSON.stringify(argument)})`);
  }

  #note(user, line) {
    const [kind] = line.split(" ");
    this.tally[kind] = (this.tally[kind] ?? 0) + 1;
    this.#log.push(`${user}: ${line}`);
  }

  get #online() {
    return USERS.filter((user) => !this.#away.has(user));
  }

  async #play(user, random, steps) {
    const lines = await this.#call(user, "play", { seed: random.below(2 ** 31), steps });
    for (const line of lines) this.#note(user, line);
  }

  /** In the middle of whatever the user and the others are doing. */
  async #leave(user, random) {
    const others = this.#online.filter((other) => other !== user).map((other) => this.#play(other, random, 2));
    const cutOff = this.#play(user, random, 3).catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, random.below(30)));
    this.#away.add(user);
    await this.#pages.get(user).goto("about:blank");
    await Promise.all([cutOff, ...others]);
    this.#note(user, "disconnect");
  }

  async #rejoin(user, random) {
    const page = this.#pages.get(user);
    await page.goto(`${this.#server.url}/game`);
    this.#away.delete(user);
    await (await ready(page)).evaluate(this.#install);
    await this.#call(user, "loadDice", random.below(2 ** 31));
    this.#note(user, "rejoin");
  }

  /** One user takes a few steps, or all do at once. Now and then the server fails some of their writes. */
  async #turn(random, steps) {
    const failing = random.chance(0.12);
    if (failing) {
      const rule = { documentName: random.pick(DOCUMENTS), skip: random.below(3), after: random.chance(0.4) };
      this.#server.failWrites({ ...rule, times: 1 + random.below(2) });
      this.#log.push(`The server fails ${JSON.stringify(rule)}`);
    }
    const users = random.chance(0.2) ? this.#online : [random.pick([...this.#online, this.#online[0]])];
    if (users.length > 1) this.#log.push("All at once:");
    await Promise.all(users.map((user) => this.#play(user, random, Math.ceil(steps / users.length))));
    this.#server.failWrites(null);
    return failing;
  }

  async #rest(afterFailure) {
    if (this.#away.has(GM)) return;
    // What time could not write is tried again only when the clock moves.
    if (afterFailure) await this.#pages.get(GM).evaluate("game.time.advance(1).then(() => {})");
    await this.#call(GM, "trimLog");
    const { problems } = this.#observer;
    const known = problems.length;
    // A player's client may still be opening a seal, so only what lasts is a problem.
    for (const pause of [0, 100, 1000]) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      for (let writes; writes !== this.#observer.writes; await this.#call(GM, "catchUp"))
        writes = this.#observer.writes;
      const found = this.#observer.atRest(this.#collections);
      if (!found.length || problems.length > known || pause === 1000) return void problems.push(...found);
    }
  }

  #report(seed) {
    const file = inRoot("build/simulation", `${seed}.json`);
    const problems = [...new Set(this.#observer.problems.splice(0))];
    mkdirSync(inRoot("build/simulation"), { recursive: true });
    writeFileSync(file, JSON.stringify({ problems, log: this.#log, world: this.#server.dump() }, null, 1));
    const replay = `PSYKANA_GENERATIONS=${this.#generation} npm run simulate -- --steps 1 --seed ${seed}`;
    return [...problems.slice(0, 5), `The steps and the world are in ${file}`, `Replay it with: ${replay}`];
  }

  /** Plays about so many steps in the seed's ruleset, and stops at the first problem. */
  async episode(seed, steps) {
    const [random, ruleset] = [seeded(seed), RULESETS[seed % RULESETS.length]];
    await this.#call(GM, "setStage", castFor(ruleset, this.#demo, this.#packs, random));
    for (const user of USERS) await this.#call(user, "loadDice", random.below(2 ** 31));
    // A failed episode's actors go on being reported until they are cleared away.
    if (this.#failed) this.#observer.problems.length = 0;
    this.#log = [];
    const total = () => Object.values(this.tally).reduce((sum, count) => sum + count, 0);
    const start = total();
    const taken = () => total() - start;
    const { problems } = this.#observer;
    let leaves = seed % EPISODES_FOR_EACH_ABSENCE ? Infinity : random.below(100);
    let faulted = false;

    for (let rests = 0; rests * STEPS_BETWEEN_RESTS < steps && !problems.length; rests++) {
      for (const user of this.#away) if (random.chance(0.3)) await this.#rejoin(user, random);
      if (taken() >= leaves) await this.#leave(random.pick([GM, ...USERS]), random).then(() => (leaves = Infinity));
      const goal = Math.min(steps, (rests + 1) * STEPS_BETWEEN_RESTS);
      for (let turns = 0; taken() < goal && turns < 50 && !problems.length; turns++) {
        faulted = (await this.#turn(random, Math.min(goal - taken(), 1 + random.below(6)))) || faulted;
      }
      await this.#rest(faulted);
      faulted &&= this.#away.has(GM);
    }
    for (const user of this.#away) await this.#rejoin(user, random).then(() => this.#rest(true));
    this.#failed = problems.length > 0;
    return { ruleset: ruleset.id, taken: taken(), problems: this.#failed ? this.#report(seed) : [] };
  }
}
