import { SYSTEM_ID } from "../constants.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { enqueue } from "../engine/queue.ts";
import { delay } from "../engine/waiting.ts";
import type { Consequence } from "../rules/core/shape.ts";
import { SCRATCH, SCRATCH_ACTOR } from "./register.ts";

export const scratchId = (name: string): string => SCRATCH + name.padStart(4, "0");

const isScratch = ({ _source: { speaker, system, flags } }: ChatMessage): boolean =>
  JSON.stringify([speaker, system, flags]).includes(SCRATCH);

/** Deletes all that a check has made, whether or not it finished. */
export async function removeScratch(): Promise<void> {
  // In the queue, so that no card is still being written, and no reply is being deleted.
  await enqueue(() => ChatMessage.deleteDocuments(game.messages.filter(isScratch).map(({ id }) => id)));
  for (const collection of [game.combats, game.tables, game.scenes, game.actors]) {
    const ids = [...collection.keys()].filter((id) => id.startsWith(SCRATCH));
    if (ids.length) await getDocumentClass(collection.documentName as "Actor").deleteDocuments(ids);
  }
}

interface Window {
  element: HTMLElement;
  render(options: { force: true }): Promise<unknown>;
  close(options: { animate: false }): Promise<unknown>;
}

type Listen = (hook: string, listener: (...args: never[]) => unknown) => number;

const POLL_MS = 25;
const WITH_ID = { keepId: true };

/** The documents on which the points are tried, and the windows and listeners that a point has yet to clear away. */
export class Scratch {
  readonly name = game.i18n.localize("PSYKANA.check.scratch");
  actor!: PsykanaActor;
  readonly #patience: number;
  #cleanUps: (() => unknown)[] = [];
  #copies = 0;

  constructor(patience: number) {
    this.#patience = patience;
  }

  async create(): Promise<void> {
    const { name } = this;
    const gun = { _id: scratchId("Gun"), name, type: "dhWeapon", system: { clip: { value: 1, max: 6 } } };
    const flags = { [SYSTEM_ID]: { checker: game.user.id } };
    const actor = { _id: SCRATCH_ACTOR, name, type: "dhCharacter", items: [gun], flags };
    this.actor = (await Actor.create(actor as never, WITH_ID)) as PsykanaActor;
  }

  /** Only for points that need an active scene: with none, Foundry would show everyone this one (its issue 12630). */
  async scene(): Promise<Scene> {
    const data = { _id: scratchId("Scn"), name: this.name, active: false, navigation: false };
    return game.scenes.get(data._id) ?? ((await Scene.create(data, WITH_ID)) as Scene);
  }

  /** The actor of a new unlinked token. */
  async token(changes: object = {}): Promise<PsykanaActor> {
    const scene = await this.scene();
    const token = await this.actor.getTokenDocument({ actorLink: false, ...changes }, { parent: scene });
    const [created] = await scene.createEmbeddedDocuments("Token", [token.toObject()]);
    return created?.actor as PsykanaActor;
  }

  /** An actor that no point has changed. Where it can be, it is an unlinked token's, which asks more of Foundry. */
  async subject(): Promise<PsykanaActor> {
    if (game.scenes.active) return this.token();
    const copy = { ...this.actor.toObject(), _id: scratchId(`A${++this.#copies}`) };
    return (await Actor.create(copy as never, WITH_ID)) as PsykanaActor;
  }

  /** A card that runs these steps, which rolls no dice. */
  async card(actor: PsykanaActor, steps: Consequence[], options: object = {}): Promise<PsykanaMessage> {
    const talent = { name: this.name, type: "dhTalent", system: { onUse: steps } };
    const [item] = await actor.createEmbeddedDocuments("Item", [talent as never]);
    return (await actor.perform("use", { item: item?.id ?? "", targets: [], mode: "self", ...options })) as never;
  }

  /** A card that only says something. */
  async note(options: object = {}): Promise<PsykanaMessage> {
    return this.card(await this.subject(), [{ do: "tell", text: this.name }], options);
  }

  /** The data of a table that has one row. */
  table(id: string, consequences: Consequence[] = [], description = ""): object {
    const row = { name: this.name, description, range: [1, 2], flags: { [SYSTEM_ID]: { consequences } } };
    const flags = { [SYSTEM_ID]: { ruleset: this.actor.ruleset?.id } };
    return { _id: scratchId(id), name: this.name, formula: "1d2", results: [row], flags };
  }

  async tables(...data: object[]): Promise<RollTable[]> {
    return RollTable.createDocuments(data as never, WITH_ID);
  }

  /** Opens a window until the point ends, and gives its element. */
  async open(application: unknown): Promise<HTMLElement> {
    const window = application as Window;
    this.afterwards(() => window.close({ animate: false }));
    await window.render({ force: true });
    return window.element;
  }

  /** Listens to a hook until the point ends. */
  on(hook: string, listener: (...args: never[]) => unknown): void {
    const id = (Hooks.on.bind(Hooks) as Listen)(hook, listener);
    this.afterwards(() => Hooks.off(hook as never, id));
  }

  /** Keeps the players from seeing the messages that a point posts by Foundry's own buttons. */
  whisperMessages(): void {
    this.on("preCreateChatMessage", (message: ChatMessage) => {
      if (isScratch(message) && !message.whisper.length) message.updateSource({ whisper: [game.user.id] });
    });
  }

  afterwards(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  async endPoint(): Promise<void> {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) await cleanUp();
  }

  /** Whether something comes to hold soon enough. `times` lengthens the wait for what Foundry animates. */
  async eventually(holds: () => unknown, times = 1): Promise<boolean> {
    const deadline = performance.now() + this.#patience * times;
    while (!holds() && performance.now() < deadline) await delay(POLL_MS);
    return Boolean(holds());
  }
}
