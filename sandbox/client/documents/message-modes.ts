import type { Data } from "../../common/objects.ts";
import { game } from "../game/state.ts";

/** v14's message modes, each with its name on v13. */
export const ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

type Mode = keyof typeof ROLL_MODES | "ic";

export function modeOption(mode: keyof typeof ROLL_MODES): Data {
  return game.release.generation >= 14 ? { messageMode: mode } : { rollMode: ROLL_MODES[mode] };
}

/** The mode that options ask for in the running generation's words, or else the user's chosen one. */
export function modeFrom(options: Data): Mode {
  const modern = game.release.generation >= 14;
  const [name, foreign] = modern ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
  if (foreign in options) throw new Error(`v${game.release.generation} uses ${name}, not ${foreign}`);
  const given = options[name] === "roll" && !modern ? undefined : options[name];
  const value = given ?? game.settings.get("core", name);
  if (modern && value === "ic") return value;
  const found = Object.entries(ROLL_MODES).find((names) => names[modern ? 0 : 1] === value);
  if (!found) throw new Error(`${JSON.stringify(value)} is not a ${name} of v${game.release.generation}`);
  return found[0] as Mode;
}

export function applyMode(data: Data, mode: Mode): Data {
  const gms = game.users.filter((user) => user.isGM).map(({ id }) => id);
  const chosen = (data.whisper as unknown[] | undefined)?.length ? data.whisper : gms;
  const whisper = { public: [], ic: [], self: [game.userId], gm: chosen, blind: chosen }[mode];
  return Object.assign(data, { whisper, blind: mode === "blind" });
}
