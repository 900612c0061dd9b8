import { action } from "../core/action.ts";
import { sumOf } from "../core/modifiers.ts";
import { refuse } from "../core/refusal.ts";
import { look, read, report, say } from "../core/rule.ts";
import { defaults, field } from "../core/shape.ts";
import { label, t } from "../core/text.ts";
import { pickOne } from "../core/verbs/subjects.ts";
import { checkAble, settingsOf, type Character, type PowerSystem, type System } from "./character.ts";
import { chanceOf, test, testTerms } from "./d100.ts";
import { reachOf } from "./delivery.ts";
import { cast, castOptions, planCasting } from "./manifest.ts";
import { checkMethod } from "./methods.ts";
import { WARP_TABLES } from "./warp.ts";

/** The GM's Nerve test in a moment of stress. On a failure the Wyrd power goes off by itself. */
export const stress = action<System, PowerSystem>()({
  options: { modifier: field.number(0, -1000, 1000) },
  item: "imperiumPower",
  tables: WARP_TABLES,
  gm: true,
  title: ({ item }) => t("imperium.wyrd.title", { name: item.name }),
  plan({ actor, item, view, options: { modifier } }) {
    if (!item.system.wyrd) refuse("imperium.refusal.notWyrd", { name: item.name });
    const radius = Math.min(settingsOf(view).immediateVicinity, reachOf(actor, item, view));
    return { modifier, radius, aimed: item.system.delivery !== "onCaster" };
  },
  check({ actor, item }) {
    checkMethod(actor, item, "wyrd");
    checkAble(actor);
  },
  prompt({ actor, options }) {
    const terms = [...testTerms(actor, "nerve"), { label: label("modifier"), value: options.modifier }];
    const rows = [{ value: "nerve", label: label("nerve"), odds: { success: chanceOf(terms) }, selected: true }];
    const figures = [{ label: t("imperium.card.target"), value: sumOf(terms) }];
    return { fields: ["modifier"], chart: { rows }, terms, figures, warnings: [] };
  },
  *run({ modifier, radius, aimed }, scope, source) {
    const { caster } = scope;
    const { passed } = yield* test({ stat: "nerve", modifier, tags: [], asked: true }, scope);
    yield* report({ controlled: passed });
    yield* say(t(passed ? "imperium.wyrd.controlled" : "imperium.wyrd.lost"), passed ? "good" : "bad");
    if (passed) return;

    const nearby = aimed
      ? yield* look("nearby", (view) => view.near(caster, radius).filter((uuid) => uuid !== caster))
      : [];
    const picked = yield* pickOne(nearby);
    if (aimed && !picked) yield* say(t("imperium.wyrd.nobodyNear"), "gm");
    const targets = picked ? [picked] : [];
    const options = { ...defaults(castOptions), touched: "unwilling" as const };
    const plan = yield* read("casting", caster, (actor: Character, view) =>
      planCasting({ actor, item: source(), targets, view, options }, "wyrd"),
    );
    yield* cast(plan, { ...scope, targets }, source);
  },
});
