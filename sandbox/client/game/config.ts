import type { Data } from "../../common/objects.ts";
import type { Generation } from "../../common/protocol.ts";
import { MeasuredTemplateDocument, RegionDocument } from "../canvas/shapes.ts";
import { polygonBackends } from "../canvas/sight.ts";
import { Roll } from "../dice/roll.ts";
import type { Document } from "../documents/document.ts";
import { ROLL_MODES } from "../documents/message-modes.ts";
import { CONFIG, strict } from "../globals.ts";
import type { StatusEffect } from "./state.ts";

const STATUSES = {
  dead: "Dead",
  unconscious: "Unconscious",
  sleep: "Asleep",
  stun: "Stunned",
  prone: "Prone",
  blind: "Blind",
  deaf: "Deaf",
  fear: "Frightened",
  burning: "Burning",
  fly: "Flying",
  invisible: "Invisible",
};
const MODE_LABELS: Record<string, string> = {
  public: "Public",
  gm: "Private to GM",
  blind: "Blind to GM",
  self: "Only to self",
  ic: "In character",
};

/** v14's list is still an array, but is also read, written and deleted from by status id. */
function indexedById(statuses: StatusEffect[]): StatusEffect[] {
  const isId = (key: string | symbol): boolean => typeof key === "string" && !(key in statuses) && !/^\d+$/.test(key);
  const indexOf = (key: string | symbol): number => statuses.findIndex(({ id }) => id === key);
  const slot = (key: string | symbol): string | symbol | number => {
    if (!isId(key)) return key;
    return indexOf(key) < 0 ? statuses.length : indexOf(key);
  };
  return new Proxy(statuses, {
    get: (list, key): unknown => Reflect.get(list, slot(key)),
    has: (list, key) => Reflect.has(list, slot(key)),
    set: (list, key, value) => Reflect.set(list, slot(key), value),
    deleteProperty(list, key): boolean {
      if (!isId(key)) return Reflect.deleteProperty(list, key);
      if (indexOf(key) >= 0) list.splice(indexOf(key), 1);
      return true;
    },
  });
}

export function installConfig(generation: Generation, classes: (typeof Document)[]): void {
  const modern = generation >= 14;
  const modes = Object.entries(MODE_LABELS).map(([mode, label]) => [mode, { label }]);
  const rollModes = Object.entries(ROLL_MODES).map(([mode, name]) => [name, { label: MODE_LABELS[mode] }]);
  const extras: Record<string, Data> = {
    // No source gives v13's default, and dnd5e turns this off itself.
    ActiveEffect: modern ? {} : { legacyTransferral: true },
    Actor: { trackableAttributes: {} },
    ChatMessage: modern ? { modes: Object.fromEntries(modes) } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
  };
  for (const documentClass of classes) {
    const name = documentClass.documentName;
    const registries = { dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {}, compendiumIndexFields: [] };
    CONFIG[name] = strict(`CONFIG.${name}`, { documentClass, ...registries, ...extras[name] });
  }
  const [shape, documentClass] = modern ? ["Region", RegionDocument] : ["MeasuredTemplate", MeasuredTemplateDocument];
  CONFIG[shape] = strict(`CONFIG.${shape}`, { documentClass });
  const dice = {
    rolls: [Roll],
    randomUniform: Math.random,
    ...(!modern && { rollModes: Object.fromEntries(rollModes) as Data }),
  };
  Object.assign(CONFIG, {
    Canvas: strict("CONFIG.Canvas", { polygonBackends }),
    Dice: strict("CONFIG.Dice", dice),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    specialStatusEffects: {
      DEFEATED: "dead",
      INVISIBLE: "invisible",
      BLIND: "blind",
      BURROW: "burrow",
      HOVER: "hover",
      FLY: "fly",
    },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
    time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
  });

  let statuses: StatusEffect[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: StatusEffect[]) => (statuses = modern ? indexedById([...list]) : list),
  });
  CONFIG.statusEffects = Object.entries(STATUSES).map(([id, name]) => ({ id, name, img: `icons/svg/${id}.svg` }));
}
