import { actionOf, callOf, tablesFor, vet } from "../../module/rules/core/action.ts";
import { aurasOf, hasAura } from "../../module/rules/core/auras.ts";
import { advance, settled } from "../../module/rules/core/card/advance.ts";
import { PREVIEW } from "../../module/rules/core/card/authority.ts";
import { newCard } from "../../module/rules/core/card/card.ts";
import { outcomeOf, walk } from "../../module/rules/core/card/lines.ts";
import { afterUndo, checkUndoable, undoWrites } from "../../module/rules/core/card/undo.ts";
import { visibleTo } from "../../module/rules/core/card/visible.ts";
import { catalogueOf } from "../../module/rules/core/catalogue.ts";
import { reachesOthers } from "../../module/rules/core/effects.ts";
import { advised, forecast } from "../../module/rules/core/forecast.ts";
import { keepTime } from "../../module/rules/core/timekeeping.ts";
import { awaitedSeals, newSecret, revealing, sealOf } from "../../module/rules/core/card/seals.ts";
import { ROUND_SECONDS } from "../../module/rules/core/clock.ts";
import { seededFaces, stableId, uniformFrom } from "../../module/rules/core/ids.ts";
import { parse } from "../../module/rules/core/parse.ts";
import { refuse, Refusal } from "../../module/rules/core/refusal.ts";
import { copy, defaults } from "../../module/rules/core/shape.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { tableSource } from "../../module/rules/core/stored-table.ts";
import { resolveTable } from "../../module/rules/core/tables.ts";
import { loadPacks } from "../../scripts/packs/source.ts";

let packs;

const SCENE = "scene";

const EVERYTHING = { authorOwns: () => true, writes: () => true };

/**
 * A ruleset played in memory, with the shipped packs and the real card engine, by one GM. Actors are named by their
 * UUID, which here is simply their name. Positions are in the ruleset's unit.
 */
export class Tabletop {
  actors = new Map();
  tokens = new Map();
  cards = [];
  /** Tables by UUID, in Foundry's stored form. */
  tables = new Map();
  /** A GM's own items by UUID, which begins with `Item.`. */
  worldItems = new Map();
  clock = { now: 0, combats: [] };
  /** Every roll made, as `{ count, sides, faces }`. */
  rolls = [];
  seed = 1;
  /** With a seed here, each die depends only on what it is rolled for, as in a skip of time. */
  keyedSeed = 0;
  /** What the cards that time brings may do unasked, such as `{ automatic: true }`. */
  timeAuthority = {};
  /** A GM is online. */
  refereed = true;
  /** The players' actors whose owners are not online. */
  away = new Set();
  /** Whether walls stand between two actors. */
  walled = (_viewer, _other) => false;
  /** What each side's client has sealed, by seal. Delete one to lose it. */
  secrets = new Map();
  #scripted = {};
  #ids = 0;
  /** The scene of the card that is running. */
  #scene = SCENE;

  static async of(ruleset, loaded?) {
    const tabletop = Object.assign(new Tabletop(), {
      ruleset,
      rules: await ruleset.load(),
      packs: loaded ?? (await (packs ??= loadPacks())),
      settings: defaults(ruleset.settings),
      roles: { ...ruleset.tables },
    });
    for (const { name, documents } of tabletop.packs.filter(({ type }) => type === "RollTable")) {
      for (const table of documents)
        tabletop.tables.set(`Compendium.psykana.${name}.RollTable.${table._id}`, copy(table));
    }
    return tabletop;
  }

  get world() {
    const tokenOf = (uuid) => this.tokens.get(uuid);
    const load = async (uuid) => (this.tables.has(uuid) ? tableSource(uuid, this.tables.get(uuid)) : undefined);
    const world = {
      clock: this.clock,
      settings: this.settings,
      actor: (uuid) => this.actors.get(uuid),
      holders: () =>
        [...this.actors.values()].filter(({ system }) => system.effects.some(reachesOthers)).map(({ uuid }) => uuid),
      areaHolders: () =>
        [...this.actors.values()]
          .filter(({ system }) => system.effects.some(({ area }) => area))
          .map(({ uuid }) => uuid),
      auras: (uuid) =>
        world
          .present(tokenOf(uuid)?.place.scene)
          .flatMap((holder) => (hasAura(this.actors.get(holder)) ? aurasOf(this.actors.get(holder), this.rules) : [])),
      present: (scene = this.#scene) =>
        [...this.tokens.keys()].filter((uuid) => this.actors.has(uuid) && tokenOf(uuid).place.scene === scene),
      party: () => [...this.actors.values()].filter(({ player }) => player).map(({ uuid }) => uuid),
      place: (uuid) => tokenOf(uuid)?.place,
      distance: (from, to) => Math.hypot(from.x - to.x, from.y - to.y, from.elevation - to.elevation),
      pixelsPerUnit: () => 1,
      side: (uuid) => tokenOf(uuid)?.side ?? 1,
      owner: (uuid) => (this.actors.get(uuid)?.player ? Number(this.actors.get(uuid).player) : undefined),
      appearance: (uuid) => this.actors.get(uuid) && { ...this.actors.get(uuid), ...tokenOf(uuid) },
      hidden: (uuid) => tokenOf(uuid)?.hidden ?? false,
      walled: (viewer, other) => this.walled(viewer, other),
      attended: (uuid) => (this.actors.get(uuid)?.player ?? false) && !this.away.has(uuid),
      refereed: this.refereed,
      underWay: (id) => this.cards.some((card) => card.id === id && ["writing", "undoing"].includes(card.state)),
      table: async (reference) => {
        const source =
          (await load(this.roles[reference] ?? reference)) ?? refuse("table.missing", { table: reference });
        return resolveTable(source, load, this.rules);
      },
      item: async (uuid) => copy(this.worldItems.get(uuid)) ?? this.#compendiumItem(uuid),
      items: async (type) => this.#itemsOfType(type),
      roll: async (count, sides, { key }) => this.#keyedRoll(count, sides, key) ?? this.#roll(count, sides),
    };
    return Object.assign(world, this.rules.arrange?.(world, [...this.actors.keys()]));
  }

  get game() {
    return { ruleset: this.ruleset, rules: this.rules, world: this.world };
  }

  get view() {
    return new WorldView(this.world);
  }

  /** The next faces for each die size: `script({ d10: [9, 4], d100: [80] })`. After them, dice are seeded. */
  script(faces) {
    this.#scripted = copy(faces);
    return this;
  }

  #keyedRoll(count, sides, key) {
    if (!this.keyedSeed) return undefined;
    return key === "seed" ? [this.keyedSeed] : seededFaces(this.keyedSeed, key, count, sides);
  }

  #roll(count, sides) {
    const free = () => 1 + Math.floor(uniformFrom(`${this.seed}:${this.#ids++}`) * sides);
    const faces = Array.from({ length: count }, () => this.#scripted[`d${sides}`]?.shift() ?? free());
    this.rolls.push({ count, sides, faces });
    return faces;
  }

  /**
   * `at: null` gives no token, and `player: 2` is a second player's.
   * Items are shipped identifiers, or `{ type, name, system }`, or `{ from, system }`.
   */
  add(name, system = {}, { type = Object.keys(this.ruleset.actors)[0], items = [], at = [0, 0], ...token } = {}) {
    const data = parse(this.ruleset.actors[type], system, this.rules);
    const player = token.player ?? false;
    this.actors.set(name, {
      uuid: name,
      name,
      img: "",
      type,
      system: data,
      items: [],
      receipts: [],
      outsideStatuses: [],
      player,
    });
    if (at) {
      const place = { scene: SCENE, x: at[0], y: at[1], elevation: at[2] ?? 0, width: 1, height: 1 };
      this.tokens.set(name, { place, side: token.side ?? 1, hidden: token.hidden ?? false });
    }
    for (const item of items) this.give(name, item);
    return name;
  }

  /** Gives an item, and returns its id, which is its identifier where that is free. */
  give(uuid, item) {
    const { from, ...given } = typeof item === "string" ? { from: item } : item;
    const shipped = from && this.shippedItems().find(({ system }) => system.identifier === from);
    if (from && !shipped) throw new Error(`No shipped item is called ${from}.`);
    const { name = "Item", img = "", type = this.ruleset.power } = { ...shipped, ...given };
    const system = parse(this.ruleset.items[type], { ...shipped?.system, ...given.system }, this.rules);
    const { items } = this.actors.get(uuid);
    const id =
      system.identifier && !items.some((other) => other.id === system.identifier) ? system.identifier : this.#id();
    items.push({ id, name, img, type, system });
    return id;
  }

  #compendiumItem(uuid) {
    const [, , pack, , id] = uuid.split(".");
    const item = this.packs.find(({ name }) => name === pack)?.documents.find(({ _id }) => _id === id);
    if (!item || !(item.type in this.ruleset.items)) return undefined;
    const system = parse(this.ruleset.items[item.type], item.system, this.rules);
    return { id, name: item.name, img: item.img, type: item.type, system };
  }

  #itemsOfType(type) {
    const shipped = this.packs.flatMap(({ name, documents }) =>
      documents.filter((item) => item.type === type).map(({ _id }) => `Compendium.psykana.${name}.Item.${_id}`),
    );
    const all = [...shipped.map((uuid) => [uuid, this.#compendiumItem(uuid)]), ...this.worldItems];
    return all.filter(([, item]) => item.type === type).map(([uuid, item]) => ({ ...item, uuid }));
  }

  shippedItems() {
    const all = this.packs.filter(({ type }) => type === "Item").flatMap(({ documents }) => documents);
    return all.filter(({ type }) => type in this.ruleset.items);
  }

  /** The actor as rules see it, with `statuses` and `effects`. */
  actor(uuid) {
    return this.view.actor(uuid);
  }

  /** A player who owns only this actor. */
  reader(uuid) {
    return { gm: false, owns: (actor) => actor === uuid, knows: ({ readers }) => readers.includes(uuid) };
  }

  /** As the actor's own player sees it. */
  sheet(uuid, tables = {}) {
    const view = new WorldView(this.world, this.reader(uuid));
    return this.rules.sheet(view.actor(uuid), view, tables);
  }

  /** The parts of a card that this actor's player sees. */
  seenBy(uuid, card) {
    const reader = this.reader(uuid);
    return visibleTo(reader, card, !card.audience || reader.knows(card.audience) ? "full" : "own");
  }

  #id() {
    return stableId(String(this.#ids++));
  }

  #intent(actor, action, { item = "", targets = [], ...options }) {
    return { ruleset: this.ruleset.id, action, actor, item, targets, options };
  }

  /** Throws the `Refusal` that a user would be shown. Other keys than these are the action's options. */
  async perform(actor, action, { override = false, audience = null, blind = false, id = undefined, ...request } = {}) {
    const intent = this.#intent(actor, action, request);
    const rule = await vet(intent, this.ruleset, this.rules, this.view);
    if (rule && !override) throw new Refusal(rule);
    const card = { ...newCard(id ?? this.#id(), intent), overridden: rule ?? null, audience };
    this.cards.push(card);
    return this.advance(card, { blind });
  }

  manifest(actor, item, request = {}) {
    return this.perform(actor, "manifest", { item, ...request });
  }

  async odds(actor, item, request = {}, name = "manifest") {
    const action = actionOf(this.rules, name);
    const call = callOf(this.#intent(actor, name, { item, ...request }), this.rules, this.view);
    return action.odds(action.plan(call), await tablesFor(action, this.view), call);
  }

  /** Who will be caught by a power and what is doubtful, as its caster's player is told unless another is given. */
  forecast(actor, item, request = {}, onlooker = this.reader(actor)) {
    return forecast(this.#intent(actor, "manifest", { item, ...request }), this.game, onlooker);
  }

  /** The options that a click on a power starts from. */
  advice(actor, item, request = {}) {
    return advised(this.#intent(actor, "manifest", { item, ...request }), this.game, this.reader(actor)).options;
  }

  async prompt(actor, name, request = {}) {
    const action = actionOf(this.rules, name);
    return action.prompt(
      callOf(this.#intent(actor, name, request), this.rules, this.view),
      await tablesFor(action, this.view),
      await catalogueOf(this.world, action.lists ?? []),
    );
  }

  /** Runs the card again, updating the same object. `consent` is true for the GM's, or lists the actors it covers. */
  async advance(card, { consent = false, ...authority } = {}) {
    const covers = (actor) => consent === true || consent.includes(actor);
    const given = { ...PREVIEW, ...EVERYTHING, ...(consent && { consent: { covers } }), ...authority };
    this.#scene = this.tokens.get(card.actor)?.place.scene ?? SCENE;
    const result = await advance(copy(card), this.game, given).finally(() => (this.#scene = SCENE));
    this.#store(result.writes);
    this.#update(card, settled(result.card, this.world));
    const replies = awaitedSeals(card.lines)
      .filter(({ seal }) => this.secrets.has(seal))
      .map(({ key, seal }) => ({ key, answer: revealing(this.secrets.get(seal)), speaksFor: () => true }));
    return replies.length ? this.advance(card, { ...authority, consent, replies }) : card;
  }

  #update(card, next) {
    return Object.assign(card, copy(next), { outcome: copy(outcomeOf(next.lines)) });
  }

  #store(writes) {
    // Parsing stands in for Foundry's schema, but fails where that would silently clamp or drop a value.
    for (const { after } of writes) {
      parse(this.ruleset.actors[after.type], after.system, this.rules);
      this.actors.set(after.uuid, copy(after));
    }
  }

  /** The GM's Apply. */
  apply(card) {
    return this.advance(card, { consent: true });
  }

  /** `card.apply({ resolveAll: true })`, which goes on when the card has to be redrawn. */
  async resolve(card) {
    await this.advance(card, { consent: true, resolveAll: true });
    if (card.redrawn) await this.advance(card, { consent: true, resolveAll: true });
    const overdue = awaitedSeals(card.lines).map(({ key }) => key);
    return overdue.length ? this.advance(card, { consent: true, resolveAll: true, overdue }) : card;
  }

  lines(card, kind) {
    return [...walk(card.lines)].filter((line) => line.kind === kind);
  }

  /** Answers the first open question to this actor (null for the GM) that has the choice, by default with its fallback. */
  answer(card, actor, choice?, amounts = {}) {
    const line = this.lines(card, "question").find(
      ({ question }) => question.actor === actor && (!choice || question.choices.some(({ id }) => id === choice)),
    );
    if (!line) throw new Error(`The card has no such question for ${actor}.`);
    const { dice, fallback } = line.question;
    const answer = { choice: choice ?? fallback, amounts, faces: dice ? this.#roll(dice.count, dice.sides) : [] };
    if (line.question.sealed) {
      const secret = newSecret(amounts);
      Object.assign(answer, { amounts: {}, seal: sealOf(line.question, secret) });
      this.secrets.set(answer.seal, secret);
    }
    return this.advance(card, { replies: [{ key: line.key, answer, speaksFor: (other) => other === actor }] });
  }

  /** Ticks or unticks an actor in the card's first roster. */
  tick(card, actor, ticked) {
    const [{ key }] = this.lines(card, "roster");
    return this.advance(card, { tick: { key, actors: [actor], ticked } });
  }

  /** By default the GM's. With `actors`, it is their owner's. */
  async undo(card, { actors = undefined, wholly = false } = {}) {
    checkUndoable(card, this.game);
    if (actors) card.undoAsked = true;
    this.#store(undoWrites(card, this.world, { covers: (actor) => actors?.includes(actor) ?? true, wholly }));
    return this.#update(card, await afterUndo(copy(card), this.game, { wholly }));
  }

  /** Posts cards for whatever has fallen due, and gives the last of them. */
  async sweep({ spared = [], authority = { ...EVERYTHING, ...this.timeAuthority }, ...given } = {}) {
    const actors = [...this.actors.keys()];
    const keeping = { actors, spared, timed: true, held: [], offstage: false, pause: async () => {}, ...given };
    let last;
    for (let steps = 0; steps < 20; steps++) {
      const step = await keepTime(this.game, { ...keeping, id: this.#id(), authority });
      if (!step) return last;
      this.#store(step.writes);
      if (step.card) this.cards.push((last = this.#update({}, settled(step.card, this.world))));
      if (step.stopped) return this.perform("", "lethal", step.stopped);
    }
    throw new Error("Something stays due however often it is played.");
  }

  wait(seconds) {
    this.clock.now += seconds;
    return this.sweep();
  }

  startCombat(...order) {
    this.clock.combats = [{ id: this.#id(), round: 1, turn: 0, order }];
    return this.sweep();
  }

  /** Forward, or with -1 back. */
  nextTurn(step = 1) {
    const [combat] = this.clock.combats;
    const rounds = Math.floor((combat.turn + step) / combat.order.length);
    combat.turn += step - rounds * combat.order.length;
    combat.round += rounds;
    return this.wait(rounds * ROUND_SECONDS);
  }

  /** Everything that undo must restore. */
  snapshot() {
    return copy([...this.actors.values()].map(({ uuid, system, items }) => ({ uuid, system, items })));
  }
}
