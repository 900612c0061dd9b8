import { type Data, mapValues } from "../../common/objects.ts";
import { LEVELS, ROLES } from "../../common/permissions.ts";
import type { Generation } from "../../common/protocol.ts";
import { REGION_VISIBILITY } from "../canvas/shapes.ts";
import { GRID_DIAGONALS, GRID_TYPES } from "../documents/grid.ts";
import { strict } from "../globals.ts";

export function constants(generation: Generation): Data {
  const groups: Record<string, object> = {
    CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    GRID_DIAGONALS,
    GRID_TYPES,
    KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
    MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
    REGION_VISIBILITY,
    TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
    TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
    USER_ROLES: ROLES,
    ...(generation >= 14
      ? { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }
      : { DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" } }),
  };
  const guarded = mapValues(groups, (group, name) => strict(`CONST.${name}`, group));
  return strict("CONST", { ...guarded, BASE_DOCUMENT_TYPE: "base", DEFAULT_TOKEN: "icons/svg/mystery-man.svg" });
}
