import { api } from "../api.ts";
import { template } from "../applications/base.ts";
import { SYSTEM_ID } from "../constants.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import { attempt, localize } from "../localize.ts";
import { refuse } from "../rules/core/refusal.ts";
import { label, t } from "../rules/core/text.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { guideJournal } from "./commands.ts";
import { guidePageId } from "./guide.ts";
import { welcomeMessage } from "./welcome-message.ts";

const GUIDES = { gm: "book-skull", players: "book-open", macros: "code" };

export async function post(): Promise<void> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await ChatMessage.create(welcomeMessage(localize(t("welcome.title")), gms));
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  // A new world's sidebar begins folded away.
  ui.sidebar.expand();
}

async function readyPsyker(ruleset: string): Promise<PsykanaActor> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Actor" && collection.startsWith(`${SYSTEM_ID}.${ruleset}-`),
  );
  const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as PsykanaActor[];
  const ready = actors.find((actor) => actor.getFlag(SYSTEM_ID, "starter"));
  return ready ?? refuse("welcome.noPsyker", { ruleset: label(ruleset) });
}

async function begin(ruleset: string, player: User | undefined): Promise<void> {
  const data = game.actors.fromCompendium((await readyPsyker(ruleset)) as never) as { ownership?: object };
  const ownership = { ...data.ownership, ...(player?.id && { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER }) };
  const actor = await Actor.create({ ...data, ownership } as never);
  if (!actor) return;
  if (player && !player.character) await player.update({ character: actor.id });
  await game.settings.set(SYSTEM_ID, "ruleset", ruleset);
  await actor.sheet?.render({ force: true } as never);
}

function listen(card: HTMLElement): void {
  const chosen = (name: string): string => card.querySelector<HTMLSelectElement>(`[name=${name}]`)?.value ?? "";
  let creating: Promise<unknown> | undefined;
  const orders: Partial<Record<string, (page?: string) => unknown>> = {
    begin: () =>
      (creating ??= attempt(() => begin(chosen("ruleset"), game.users.get(chosen("player")))).finally(() => {
        creating = undefined;
      })),
    guide: (page) => api.guide(page),
    overview: () => api.overview(),
    import: () => api.exchange("characters"),
  };
  card.addEventListener("click", ({ target, detail }) => {
    const { welcome = "", page } = (target as Element).closest("button")?.dataset ?? {};
    // The second half of a double click would make a second psyker.
    if (detail < 2) orders[welcome]?.(page);
  });
}

export async function show(html: HTMLElement): Promise<void> {
  const { pages } = await guideJournal();
  const content = html.querySelector(".message-content");
  if (!content) return;
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("welcome"), {
    ruleset: game.settings.get(SYSTEM_ID, "ruleset"),
    rulesets: Object.fromEntries(RULESETS.map(({ id }) => [id, localize(label(id))])),
    players: game.users.filter(({ isGM }) => !isGM).map(({ id, name }) => ({ id, name })),
    guides: Object.entries(GUIDES)
      .filter(([page]) => pages.has(guidePageId(page)))
      .map(([page, icon]) => ({ page, icon, label: localize(t(`welcome.${page}`)) })),
  });
  listen(content.firstElementChild as HTMLElement);
}
