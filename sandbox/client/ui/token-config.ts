import { DialogV2 } from "../applications/api/dialog.ts";
import { h } from "../applications/dom.ts";
import { formGroup, optionElements } from "../applications/handlebars/inputs.ts";
import type { Actor, Data } from "../applications/host.ts";

interface Settings {
  actorLink: boolean;
  disposition: number;
  sight: { enabled: boolean };
}

const DISPOSITIONS = [
  { value: -2, label: "Secret" },
  { value: -1, label: "Hostile" },
  { value: 0, label: "Neutral" },
  { value: 1, label: "Friendly" },
];

/** Edits an unlinked actor's token, or any other's prototype. As in Foundry, it sends every setting, changed or not. */
export async function configureToken(actor: Actor): Promise<void> {
  const { token } = actor;
  const { actorLink, disposition, sight } = (token?._source ?? actor._source.prototypeToken) as Settings;
  const rootId = "token-config";
  const tick = (name: string, checked: boolean, label: string): HTMLElement =>
    formGroup(h("input", { type: "checkbox", name, checked }), { label, rootId });
  const sides = optionElements(DISPOSITIONS, { selected: disposition });
  const content = h(
    "div",
    {},
    tick("actorLink", actorLink, "Link Actor Data"),
    formGroup(h("select", { name: "disposition", "data-dtype": "Number" }, ...sides), { label: "Disposition", rootId }),
    tick("sight.enabled", sight.enabled, "Vision Enabled"),
  );
  const title = `${token ? "Token" : "Prototype Token"}: ${actor.name}`;
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: "Update Token" } })) as Data | null;
  if (answer) await (token ? token.update(answer) : actor.update({ prototypeToken: answer }));
}
