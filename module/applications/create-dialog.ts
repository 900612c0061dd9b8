import { SYSTEM_ID } from "../constants.ts";
import { localize } from "../localize.ts";
import { label } from "../rules/core/text.ts";
import { RULESETS, rulesetOfType } from "../rules/rulesets.ts";

/** Foundry lists subtypes by name. This sorts them under their rulesets, with the world's own first and chosen. */
export function groupByRuleset(select: HTMLSelectElement): void {
  if (select.querySelector("optgroup")) return;
  const own = RULESETS.filter(({ id }) => id === game.settings.get(SYSTEM_ID, "ruleset"));
  const groups = [...new Set([...own, ...RULESETS])].flatMap((ruleset) => {
    const types = Object.keys({ ...ruleset.actors, [ruleset.power]: {}, ...ruleset.items });
    const options = [...select.options].filter(({ value }) => rulesetOfType(value) === ruleset);
    const group = Object.assign(document.createElement("optgroup"), { label: localize(label(ruleset.id)) });
    group.append(...options.toSorted((a, b) => types.indexOf(a.value) - types.indexOf(b.value)));
    return options.length ? [group] : [];
  });
  if (!groups.length) return;
  select.prepend(...groups);
  select.selectedIndex = 0;
  select.dispatchEvent(new Event("change", { bubbles: true }));
}
