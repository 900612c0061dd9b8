import { api } from "./api.ts";
import { registerApplications } from "./applications/register.ts";
import { registerCheck } from "./check/register.ts";
import { keepEffectsOnItems } from "./compat.ts";
import { registerDataModels } from "./data/models.ts";
import { PsykanaRoll } from "./dice/roll.ts";
import { PsykanaEffect } from "./documents/active-effect.ts";
import { PsykanaActor } from "./documents/actor.ts";
import { PsykanaMessage } from "./documents/chat-message.ts";
import { PsykanaCombat } from "./documents/combat.ts";
import { PsykanaItem } from "./documents/item.ts";
import { PsykanaTable } from "./documents/roll-table.ts";
import { PsykanaToken } from "./documents/token.ts";
import { registerExchange } from "./exchange/register.ts";
import { stampWorld } from "./format.ts";
import { registerIntegrations } from "./integrations/register.ts";
import { attempt } from "./localize.ts";
import { loadEngine } from "./engine/load.ts";
import { ROUND_SECONDS } from "./rules/core/round.ts";
import { registerSettings } from "./settings.ts";
import { registerStatuses } from "./statuses.ts";

Hooks.once("init", () => {
  CONFIG.ActiveEffect.documentClass = PsykanaEffect;
  CONFIG.Actor.documentClass = PsykanaActor;
  CONFIG.Item.documentClass = PsykanaItem;
  CONFIG.ChatMessage.documentClass = PsykanaMessage;
  CONFIG.Combat.documentClass = PsykanaCombat;
  CONFIG.RollTable.documentClass = PsykanaTable;
  CONFIG.Token.documentClass = PsykanaToken;
  CONFIG.Dice.rolls.push(PsykanaRoll);
  CONFIG.time.roundTime = ROUND_SECONDS;
  keepEffectsOnItems();
  registerDataModels();
  registerStatuses();
  registerApplications();
  registerIntegrations();
  registerExchange();
  registerCheck();
  Object.assign(game.system, { api });
});

Hooks.once("i18nInit", registerSettings);

Hooks.once("ready", () => {
  for (const message of game.messages) if (message.isCard && message.cardData.state !== "done") message.markAnnounced();
  void attempt(async () => {
    await stampWorld();
    await (await loadEngine()).watchWorld();
    (await import("./canvas/areas.ts")).watchMap();
  });
});
