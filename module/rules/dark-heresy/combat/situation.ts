import { asTerms, type Term } from "../../core/modifiers.ts";
import { t } from "../../core/text.ts";
import type { Character } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** What the target's own state adds to a roll to hit it. */
export const exposureOf = (target: Character, melee: boolean): Term[] =>
  asTerms(modifiersTo(target, melee ? "toBeStruck" : "toBeShot")).map(({ label: name, value }) => ({
    label: t("dh.term.theirs", { name }),
    value,
  }));
