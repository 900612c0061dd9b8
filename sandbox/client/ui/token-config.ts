import { DialogV2 } from "../applications/api/dialog.ts";
import { h } from "../applications/dom.ts";
import { formGroup, optionElements } from "../applications/handlebars/inputs.ts";
import { type Actor, CONFIG, type Data } from "../applications/host.ts";

interface Settings {
  actorLink: boolean;
  disposition: number;
  sight: { enabled: boolean };
  bar1: { attribute: string | null };
}

const DISPOSITIONS = [
  { value: -2, label: "Secret" },
  { value: -1, label: "Hostile" },
  { value: 0, label: "Neutral" },
  { value: 1, label: "Friendly" },
];

/** What the system lists, or else whatever holds a number. */
function barChoices({ type = "", _source }: Actor): string[] {
  const listed = CONFIG.Actor.trackableAttributes[type];
  const numbers = Object.entries(_source.system as Data).filter(([, value]) => typeof value === "number");
  return listed ? [...listed.bar, ...listed.value] : numbers.map(([name]) => name);
}

/** Edits an unlinked actor's token, or any other's prototype. As in Foundry, it sends every setting, changed or not. */
export async function configureToken(actor: Actor): Promise<void> {
  const { token } = actor;
  const { actorLink, disposition, sight, bar1 } = (token?._source ?? actor._source.prototypeToken) as Settings;
  const rootId = "token-config";
  const tick = (name: string, checked: boolean, label: string): HTMLElement =>
    formGroup(h("input", { type: "checkbox", name, checked }), { label, rootId });
  const sides = optionElements(DISPOSITIONS, { selected: disposition });
  const bars = optionElements(
    ["", ...barChoices(actor)].map((value) => ({ value, label: value })),
    { selected: bar1.attribute },
  );
  const content = h(
    "div",
    {},
    tick("actorLink", actorLink, "Link Actor Data"),
    formGroup(h("select", { name: "disposition", "data-dtype": "Number" }, ...sides), { label: "Disposition", rootId }),
    tick("sight.enabled", sight.enabled, "Vision Enabled"),
    formGroup(h("select", { name: "bar1.attribute" }, ...bars), { label: "Bar 1 Attribute", rootId }),
  );
  const title = `${token ? "Token" : "Prototype Token"}: ${actor.name}`;
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: "Update Token" } })) as Data | null;
  if (answer) await (token ? token.update(answer) : actor.update({ prototypeToken: answer }));
}
