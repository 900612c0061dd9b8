import type { DrawOptions, PartyOptions, Span } from "../../types/psykana.d.ts";
import { press } from "../applications/actor/press.ts";
import { sheetView } from "../applications/actor/sheet-view.ts";
import { skipsDialog } from "../applications/skip-key.ts";
import { SYSTEM_ID } from "../constants.ts";
import { PsykanaActor } from "../documents/actor.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { PsykanaItem } from "../documents/item.ts";
import type { PsykanaTable } from "../documents/roll-table.ts";
import { localize } from "../localize.ts";
import { advanceByHand } from "../engine/clock.ts";
import { drawingActor } from "../engine/draws.ts";
import { catchUp, loadTable, perform } from "../engine/index.ts";
import { ROUND_SECONDS } from "../rules/core/clock.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { label } from "../rules/core/text.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { GUIDE_UUID, guidePageId } from "./guide.ts";
import { alike } from "./link-syntax.ts";

/** The work behind `game.system.api`. */

export async function use(uuid: string, { event }: { event?: unknown } = {}): Promise<PsykanaMessage | undefined> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof PsykanaItem) || !item.actor) refuse("refusal.itemGone");
  const { view } = await sheetView(item.actor);
  const rows = view.tabs.flatMap(({ panels }) => panels).flatMap(({ rows = [] }) => rows);
  const button = rows.find((row) => row.item === item.id && row.button)?.button;
  if (!button) return void (await item.sheet?.render({ force: true } as never));
  if (button.gm && !game.user.isGM) refuse("refusal.gmOnly");
  const skipped = (event instanceof MouseEvent || event instanceof KeyboardEvent) && skipsDialog(event);
  return press(item.actor, { item: item.id ?? "", ...button }, !skipped);
}

const rolesOf = (ruleset: Ruleset): string[] => Object.keys(ruleset.tables);

/** Takes a table's role or its label, in any letter case. Anything else comes back as it is. */
export const roleNamed = (name: string, rulesets = RULESETS): string =>
  rulesets.flatMap(rolesOf).find((role) => alike(role, name) || alike(localize(label(role)), name)) ?? name;

const rulesetNamed = (id: string): Ruleset =>
  RULESETS.find((ruleset) => ruleset.id === id) ??
  refuse("api.noRuleset", { ruleset: id, rulesets: RULESETS.map((ruleset) => ruleset.id) });

/** The rulesets that a draw could mean, the likeliest first. */
function rulesetsFor(actor: PsykanaActor | undefined, id: string | undefined): Ruleset[] {
  if (actor) return [actor.ruleset ?? refuse("refusal.actorGone")];
  if (id) return [rulesetNamed(id)];
  const usual = game.settings.get(SYSTEM_ID, "ruleset");
  const rank = (ruleset: Ruleset): number => (drawingActor(ruleset) ? 2 : Number(ruleset.id === usual));
  return RULESETS.toSorted((first, second) => rank(second) - rank(first));
}

export async function draw(name: string, options: DrawOptions = {}): Promise<PsykanaMessage | undefined> {
  const given: unknown = typeof options.actor === "string" ? await fromUuid(options.actor) : options.actor;
  if (options.actor && !(given instanceof PsykanaActor)) refuse("refusal.actorGone");
  const actor = given instanceof PsykanaActor ? given : undefined;
  const rulesets = rulesetsFor(actor, options.ruleset);
  const isUuid = /(^|\.)RollTable\.\w+$/.test(name);
  const table = roleNamed(name, rulesets);
  const owner = isUuid && !actor && !options.ruleset ? (await fromUuid<PsykanaTable>(name))?.ruleset : undefined;
  const ruleset =
    owner ??
    rulesets.find((each) => isUuid || rolesOf(each).includes(table)) ??
    refuse("api.noTable", { table: name, tables: [...new Set(rulesets.flatMap(rolesOf))] });
  const heading = (await loadTable(ruleset, table)).name;
  const chosen = { table, name: heading, targets: [], mode: options.mode };
  return (await perform(ruleset, actor ?? drawingActor(ruleset), "draw", chosen)) as PsykanaMessage | undefined;
}

export const SECONDS_IN = { rounds: ROUND_SECONDS, minutes: 60, hours: 3600, days: 86_400, weeks: 604_800 };
const LONGEST = 366 * SECONDS_IN.days;

async function skipAhead(seconds: number, cause?: string): Promise<void> {
  // What was due already is no part of the skip, and must not be undone with it.
  await catchUp();
  await advanceByHand(seconds, cause);
  await catchUp();
}

export async function passTime(span: Span = {}): Promise<void> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const parts = Object.entries(span).map(([unit, count]: [string, number]) =>
    Number.isInteger(count) && count >= 0 ? count * SECONDS_IN[unit as keyof Span] : NaN,
  );
  const seconds = parts.reduce((sum, part) => sum + part, 0);
  if (!parts.length || !(seconds <= LONGEST)) refuse("api.badSpan");
  await skipAhead(seconds);
}

/** A double click gives the same card twice, and its time must pass only once. */
const elapsed = new WeakSet<PsykanaMessage>();

/** An action that reports `elapses` takes that many seconds, which pass once its card stands. */
export async function party(action: string, given: PartyOptions = {}): Promise<PsykanaMessage | undefined> {
  if (!game.user.isGM) refuse("refusal.gmOnly");
  const { ruleset: id = game.settings.get(SYSTEM_ID, "ruleset"), ...options } = given;
  const ruleset = rulesetNamed(id);
  const { partyButtons = [] } = await ruleset.load();
  if (!partyButtons.some((button) => button.action === action)) refuse("refusal.unknownAction", { name: action });
  const card = (await perform(ruleset, undefined, action, options, PsykanaActor.prompter)) as
    PsykanaMessage | undefined;
  const seconds = Number(card?.outcome.elapses ?? 0);
  if (card && seconds && !elapsed.has(card)) {
    elapsed.add(card);
    // A blind roll holds its changes back, and the time would then pass without them.
    if (card.state === "waiting") await card.apply();
    await skipAhead(seconds, card.id ?? "");
  }
  return card;
}

export const guideJournal = async (): Promise<JournalEntry> => (await fromUuid(GUIDE_UUID)) as JournalEntry;

export async function guide(page?: string): Promise<void> {
  const journal = await guideJournal();
  if (page && !journal.pages.has(guidePageId(page))) refuse("api.noPage", { page });
  await journal.sheet?.render({ force: true, ...(page && { pageId: guidePageId(page) }) } as never);
}
