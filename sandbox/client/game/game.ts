import { KINDS, kindOf, subtypesOf, WORLD_DOCUMENTS } from "../../common/hierarchy.ts";
import { type Data, mapValues } from "../../common/objects.ts";
import { CORE_VERSIONS, type ServerEvent, TIME_SETTING, type Welcome } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import { NumberField, StringField } from "../data/scalar-fields.ts";
import { GRID_DIAGONALS } from "../documents/grid.ts";
import { ROLL_MODES } from "../documents/message-modes.ts";
import { Pack } from "../documents/pack.ts";
import { applyWritten } from "../documents/responses.ts";
import type { User } from "../documents/user.ts";
import { WorldCollection } from "../documents/world-collections.ts";
import { Hooks, strict } from "../globals.ts";
import type { Connection } from "./connection.ts";
import { Localization } from "./i18n.ts";
import { Keybindings, KeyboardManager } from "./keyboard.ts";
import { COLLECTIONS } from "./namespace.ts";
import { Settings } from "./settings.ts";
import { game, worldCollection } from "./state.ts";

const LISTED = WORLD_DOCUMENTS.filter((name) => name !== "Setting");

function registerCoreSettings(): void {
  const register = game.settings.register.bind(game.settings, "core");
  const choice = (choices: string[]): StringField => new StringField({ required: true, choices, initial: choices[0] });
  if (game.release.generation >= 14) register("messageMode", { type: choice([...Object.keys(ROLL_MODES), "ic"]) });
  else register("rollMode", { type: choice(Object.values(ROLL_MODES)) });
  register("language", { type: String, default: "en" });
  register("gridDiagonals", {
    scope: "world",
    type: new NumberField({ choices: Object.values(GRID_DIAGONALS) }),
    default: game.system.grid?.diagonals ?? GRID_DIAGONALS.EQUIDISTANT,
    onChange: () => game.scenes.forEach((scene) => scene.reset()),
  });
  register("time", {
    scope: "world",
    type: Number,
    default: 0,
    onChange(worldTime, options, userId) {
      const delta = Number(worldTime) - game.time.worldTime;
      game.time.worldTime = Number(worldTime);
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
    },
  });
}

/** What exists by the `init` hook. `game.user` and the world's collections do not yet. */
export function installGame({ generation, manifest, userId, collections }: Welcome, socket: Connection): void {
  const version = CORE_VERSIONS[generation];
  const keybindings = new Keybindings();
  const set = (time: number, options?: Data): Promise<unknown> => game.settings.set("core", "time", time, options);
  const advance = (seconds: number, options?: Data): Promise<unknown> => set(game.time.worldTime + seconds, options);
  const worldTime = Number(collections.Setting?.find(({ key }) => key === TIME_SETTING)?.value);
  Object.assign(game, {
    ready: false,
    _documentsReady: false,
    view: "game",
    paused: false,
    version,
    release: strict("game.release", { generation, version, build: Number(version.split(".")[1]) }),
    system: manifest,
    world: strict("game.world", { id: "sandbox", title: "Sandbox" }),
    modules: new Collection(),
    packs: new Collection(),
    collections: new Collection(
      WORLD_DOCUMENTS.map((name) => [name, new (COLLECTIONS[name] ?? WorldCollection)(name)]),
    ),
    ...Object.fromEntries(LISTED.map((name) => [kindOf(name).collection, undefined])),
    documentTypes: mapValues(KINDS, (_kind, name) => [...new Set(["base", ...(subtypesOf(name, manifest) ?? [])])]),
    user: null,
    userId,
    socket,
    settings: new Settings(),
    i18n: new Localization(),
    keybindings,
    keyboard: new KeyboardManager(keybindings),
    time: strict("game.time", { worldTime, advance, set }),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    dice3d: undefined,
    babele: undefined,
  });
  for (const setting of collections.Setting ?? []) worldCollection("Setting")._load(setting);
  registerCoreSettings();
}

/** Builds every document first and prepares them afterwards, so that preparation may look at any other. */
export function loadWorld({ collections, packs, activeUsers }: Welcome): void {
  for (const name of LISTED) Object.assign(game, { [kindOf(name).collection]: worldCollection(name) });
  Object.defineProperty(game, "combat", { get: () => game.combats.viewed });
  for (const pack of packs.map((data) => new Pack(data))) game.packs.set(pack.collection, pack);
  for (const name of LISTED) for (const source of collections[name] ?? []) worldCollection(name)._load(source);
  game.user = game.users.current as User;
  for (const user of game.users) user.active = activeUsers.includes(user.id);
  game._documentsReady = true;
  for (const name of LISTED) for (const document of worldCollection(name)) document._safePrepareData();
}

export function handleEvent(event: ServerEvent): void {
  if (event.type === "written") applyWritten(event.written);
  if (event.type === "presence") {
    const user = game.users.get(event.userId);
    if (user) Hooks.callAll("userConnected", Object.assign(user, { active: event.active }), event.active);
  }
}
