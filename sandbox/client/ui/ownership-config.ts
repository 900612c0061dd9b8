import { LEVELS } from "../../common/permissions.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { h } from "../applications/dom.ts";
import { formGroup, optionElements } from "../applications/handlebars/inputs.ts";
import { type Doc, game } from "../applications/host.ts";
import { ForcedReplacement } from "../data/operators.ts";

const NAMES = {
  [LEVELS.NONE]: "None",
  [LEVELS.LIMITED]: "Limited",
  [LEVELS.OBSERVER]: "Observer",
  [LEVELS.OWNER]: "Owner",
};

/** Asks what each player may do with a document. As in Foundry, the answer replaces its ownership whole. */
export async function configureOwnership(doc: Doc): Promise<void> {
  const current = doc._source.ownership as Partial<Record<string, number>>;
  const row = (name: string, label: string, blank?: string): HTMLElement => {
    const options = optionElements(NAMES, { selected: current[name] ?? "", blank });
    return formGroup(h("select", { name }, ...options), { label, rootId: "ownership" });
  };
  const players = game.users.contents.filter(({ isGM }) => !isGM);
  const content = h(
    "div",
    {},
    row("default", "All Players"),
    ...players.map(({ id, name }) => row(id, name, "Default")),
  );
  const config = { window: { title: `Ownership: ${doc.name}` }, content, ok: { label: "Save Changes" } };
  const answer = (await DialogV2.input(config)) as Record<string, string> | null;
  if (!answer) return;
  const levels = Object.entries({ ...current, ...answer }).filter(([, level]) => level !== "");
  const ownership = Object.fromEntries(levels.map(([user, level]) => [user, Number(level)]));
  const changes =
    game.release.generation >= 14 ? { ownership: new ForcedReplacement(ownership) } : { "==ownership": ownership };
  await doc.update(changes, { noHook: true });
}
