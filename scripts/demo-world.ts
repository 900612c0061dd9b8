import { welcomeMessage } from "../module/integrations/welcome-message.ts";
import { stableId } from "../module/rules/core/ids.ts";
import type { Ruleset } from "../module/rules/core/ruleset.ts";
import { label, t } from "../module/rules/core/text.ts";
import { RULESETS } from "../module/rules/rulesets.ts";
import { LEVELS } from "../sandbox/common/permissions.ts";
import type { WorldData } from "../sandbox/common/protocol.ts";
import { DEFAULT_USERS } from "../sandbox/server/world.ts";
import { inEnglish } from "./lang.ts";
import type { Data } from "./objects.ts";
import { asCompiled } from "./packs/compile.ts";
import type { Pack, PackDocument } from "./packs/format.ts";
import { reject } from "./problems.ts";

interface Member {
  ruleset: string;
  actor: PackDocument;
  owner: string;
  at: [number, number];
}

const [COLUMNS, ROWS, SQUARE] = [20, 14, 100];
const UNITS = { metres: "m", inches: "in" };

function castOf({ name, ruleset, documents, demo }: Pack): Member[] {
  return documents.flatMap((actor) => {
    const part = demo[actor._id];
    if (!part) return [];
    const { owner = "Gamemaster", at } = part;
    const user = DEFAULT_USERS.find((each) => each.name === owner);
    if (!user) reject(`${name}: ${actor.name}: the demo world has no user called ${owner}`);
    if (at[0] >= COLUMNS || at[1] >= ROWS) reject(`${name}: ${actor.name}: it stands outside the demo scene`);
    return { ruleset, actor, owner: user._id, at };
  });
}

const folderId = (ruleset: string): string => stableId("demo folder", ruleset);

function actorOf({ ruleset, actor, owner }: Member): Data {
  return {
    ...asCompiled(actor),
    folder: folderId(ruleset),
    ownership: { default: LEVELS.NONE, [owner]: LEVELS.OWNER },
  };
}

function tokenOf({ actor, at: [column, row] }: Member): Data {
  const place = { x: column * SQUARE, y: row * SQUARE };
  return {
    ...actor.prototypeToken,
    ...place,
    _id: stableId("demo token", actor._id),
    actorId: actor._id,
  };
}

function sceneOf({ id, unit }: Ruleset, cast: Member[]): Data {
  return {
    _id: stableId("demo scene", id),
    name: inEnglish(label(id)),
    active: id === RULESETS[0]?.id,
    width: COLUMNS * SQUARE,
    height: ROWS * SQUARE,
    // Only a GM can activate a scene, so players must be able to open each one themselves.
    ownership: { default: LEVELS.OBSERVER },
    padding: 0,
    backgroundColor: "#24212b",
    grid: { type: 1, size: SQUARE, distance: 1, units: UNITS[unit] },
    tokens: cast.filter(({ ruleset }) => ruleset === id).map(tokenOf),
  };
}

/** A scene for each ruleset, with the actors that its packs mark `demo`. */
export function demoWorld(packs: Pack[]): WorldData {
  const cast = RULESETS.flatMap(({ id }) => packs.filter(({ ruleset }) => ruleset === id).flatMap(castOf));
  const characterOf = (user: string): string | null => cast.find(({ owner }) => owner === user)?.actor._id ?? null;
  const gm = DEFAULT_USERS[0]?._id ?? "";
  return {
    collections: {
      User: DEFAULT_USERS.map((user, index) => ({ ...user, character: index ? characterOf(user._id) : null })),
      Folder: RULESETS.map(({ id }, sort) => ({ _id: folderId(id), name: inEnglish(label(id)), type: "Actor", sort })),
      Actor: cast.map(actorOf),
      Scene: RULESETS.map((ruleset) => sceneOf(ruleset, cast)),
      ChatMessage: [{ ...welcomeMessage(inEnglish(t("welcome.title")), [gm]), author: gm }],
    },
    settings: { "psykana.welcomed": true },
  };
}
