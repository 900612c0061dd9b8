import { action, type Call } from "../../core/action.ts";
import { itemsOf, type Item } from "../../core/actor.ts";
import { checkSingle } from "../../core/admission.ts";
import { listedIn, type Catalogue } from "../../core/catalogue.ts";
import { refuse } from "../../core/refusal.ts";
import { say } from "../../core/rule.ts";
import { field, type Data } from "../../core/shape.ts";
import { fold } from "../../core/spelling.ts";
import { label, t } from "../../core/text.ts";
import type { PickList } from "../../core/views.ts";
import type { Character, CharacterData, Power } from "../shapes.ts";
import { allowancesOf, checkPicks, coveredBy, loadPowers, unaffected, type Allowance, type Grant } from "./grants.ts";
import { careerOf, checkAffordable, latest, type Acolyte } from "./log.ts";
import { pickedAmong, powerRows } from "./offers.ts";
import { copyOf, costOption, priceOf, purchase, purchasePrompt } from "./purchase.ts";
import { checkUndo } from "./undo.ts";

const options = { powers: field.list(field.text()), takeDiscipline: field.flag(), cost: costOption };
type RaiseCall = Call<CharacterData, unknown, Data<typeof options>>;

/** What the next rating grants, unless the character has the highest. */
export const nextGrant = (actor: Acolyte): Grant | undefined => careerOf(actor).psyRatings[actor.system.psyRating];

const grantFor = (actor: Acolyte): Grant =>
  nextGrant(actor) ?? refuse("dh.career.refusal.highestRating", { name: actor.name });

const costIn = ({ actor, options: { cost } }: RaiseCall): number => cost ?? grantFor(actor).cost;

const knownBy = (actor: Acolyte): string[] => itemsOf(actor, "dhPower").map(({ name }) => fold(name));

const hasAlternative = (actor: Character): boolean =>
  grantFor(actor).newDiscipline === "instead" && allowancesOf(grantFor(actor), actor, true).length > 0;

function allowancesIn({ actor, options: { takeDiscipline } }: RaiseCall): Allowance[] {
  if (takeDiscipline && !hasAlternative(actor)) refuse("dh.career.refusal.noAlternative");
  return allowancesOf(grantFor(actor), actor, takeDiscipline);
}

/** The odds are those of the new rating. */
function listsFor(call: RaiseCall, catalogue: Catalogue): PickList[] {
  const { actor, view } = call;
  const raised = { ...unaffected(actor), system: { ...actor.system, psyRating: actor.system.psyRating + 1 } };
  return allowancesIn(call).flatMap((allowance) => {
    const offered = coveredBy(allowance, listedIn<Power>(catalogue, "dhPower"), knownBy(actor));
    const count = Math.min(allowance.count, offered.length);
    const chosen = pickedAmong(offered, call.options.powers).slice(0, count);
    const title = t(`dh.career.psy.${allowance.name}`);
    return count ? { option: "powers", title, count, chosen, rows: powerRows(offered, raised, view) } : [];
  });
}

export const raisePsyRating = action<CharacterData>()({
  options,
  icon: "psychic-waves",
  lists: ["dhPower"],
  title: ({ actor }) => t("dh.career.psy.name", { rating: actor.system.psyRating + 1 }),
  plan: (call) => ({
    rating: call.actor.system.psyRating + 1,
    allowances: allowancesIn(call),
    known: knownBy(call.actor),
    picks: call.options.powers,
    price: priceOf(call.actor, costIn(call)),
  }),
  check: (call) => checkAffordable(call.actor, costIn(call)),
  checkUndo,
  prompt: (call, _tables, catalogue) => ({
    ...purchasePrompt(call.actor, costIn(call), hasAlternative(call.actor) ? ["cost", "takeDiscipline"] : ["cost"]),
    lists: listsFor(call, catalogue),
  }),
  *run({ rating, allowances, known, picks, price }, scope) {
    const powers = yield* loadPowers(picks, scope);
    yield* checkPicks(powers, allowances, known);
    const items: Item<Power>[] = [];
    for (const power of powers) items.push(yield* copyOf(power, { gained: "talent" }));
    function deliver(draft: Acolyte): string {
      if (++draft.system.psyRating !== rating) refuse("dh.career.refusal.movedOn");
      for (const item of items) checkSingle(scope.rules, draft, item);
      return latest(draft, "psyRating", "");
    }
    const name = t("dh.career.psy.name", { rating });
    yield* purchase({ kind: "psyRating", name, subject: "", level: rating, items, deliver }, price, scope);
    const opening = allowances.find((allowance) => allowance.name === "newDiscipline");
    for (const { system } of opening ? coveredBy(opening, items, known) : [])
      yield* say(t("dh.career.psy.opens", { discipline: label(system.discipline) }));
    if (items.length) yield* say(t("dh.career.learns", { powers: items.map((item) => item.name) }));
  },
});
