import { branch, read } from "../core/rule.ts";
import type { Rules } from "../core/ruleset.ts";
import { idleConditions } from "./harm/conditions.ts";
import { constitution } from "./recovery/constitution.ts";
import type { Character, CharacterData } from "./shapes.ts";

const TRIGGERS = { constitution, idleConditions };

/** All that must follow a change to a character, however it came about. */
export const trigger: Rules<CharacterData>["trigger"] = {
  due: (actor) => Object.values(TRIGGERS).some(({ due }) => due(actor)),
  *run(scope) {
    for (const [name, each] of Object.entries(TRIGGERS)) {
      if (yield* read(name, scope.subject, (actor: Character) => each.due(actor)))
        yield* branch(each.run(scope), { name });
    }
  },
};
