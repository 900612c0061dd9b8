import { api } from "../api.ts";
import { template } from "../applications/base.ts";
import { SYSTEM_ID } from "../constants.ts";
import { attempt, localize } from "../localize.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label, t } from "../rules/core/text.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { guideJournal } from "./commands.ts";
import { guidePageId } from "./guide.ts";
import type { Part } from "./sample-parts.ts";
import { createSample, stageFight, waitingPlayer } from "./samples.ts";
import { welcomeMessage } from "./welcome-message.ts";

const GUIDES = { gm: "book-skull", players: "book-open", macros: "code" };

const companionLabel = (ruleset: string): string => localize(t(`welcome.companion.${ruleset}`));

export async function post(): Promise<void> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  await ChatMessage.create(welcomeMessage(localize(t("welcome.title")), gms));
  await game.settings.set(SYSTEM_ID, "welcomed", true);
  // A new world's sidebar begins folded away.
  ui.sidebar.expand();
}

function listen(card: HTMLElement): void {
  const menu = (name: string): HTMLSelectElement | null => card.querySelector(`select[name=${name}]`);
  const ruleset = (): string => menu("ruleset")?.value ?? "";
  let creating: Promise<unknown> | undefined;

  function create(job: (ruleset: Ruleset, player: User | undefined) => Promise<unknown>): void {
    const [chosen, players] = [RULESETS.find(({ id }) => id === ruleset()), menu("player")];
    if (!chosen) return;
    creating ??= attempt(async () => {
      await job(chosen, game.users.get(players?.value ?? ""));
      await game.settings.set(SYSTEM_ID, "ruleset", chosen.id);
      if (players) players.value = waitingPlayer()?.id ?? "";
    }).finally(() => (creating = undefined));
  }

  const character = (part: Part) => () =>
    create(async (chosen, player) =>
      (await createSample(chosen, part, player)).sheet?.render({ force: true } as never),
    );
  const orders: Partial<Record<string, (page?: string) => unknown>> = {
    psyker: character("psyker"),
    companion: character("companion"),
    fight: () => create(stageFight),
    guide: (page) => api.guide(page),
    overview: () => api.overview(),
    import: () => api.exchange("characters"),
  };
  card.addEventListener("click", ({ target, detail }) => {
    const { welcome = "", page } = (target as Element).closest("button")?.dataset ?? {};
    // The second half of a double click would make a second psyker.
    if (detail < 2) orders[welcome]?.(page);
  });
  menu("ruleset")?.addEventListener("change", () => {
    card.querySelector("[data-welcome=companion] > span")?.replaceChildren(companionLabel(ruleset()));
  });
}

export async function show(html: HTMLElement): Promise<void> {
  const { pages } = await guideJournal();
  const content = html.querySelector(".message-content");
  if (!content) return;
  const ruleset = game.settings.get(SYSTEM_ID, "ruleset");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template("welcome"), {
    ruleset,
    companion: companionLabel(ruleset),
    rulesets: Object.fromEntries(RULESETS.map(({ id }) => [id, localize(label(id))])),
    players: game.users
      .filter(({ isGM }) => !isGM)
      .map(({ id, name }) => ({ id, name, selected: id === waitingPlayer()?.id })),
    guides: Object.entries(GUIDES)
      .filter(([page]) => pages.has(guidePageId(page)))
      .map(([page, icon]) => ({ page, icon, label: localize(t(`welcome.${page}`)) })),
  });
  listen(content.firstElementChild as HTMLElement);
}
