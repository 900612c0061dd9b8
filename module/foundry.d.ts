import type { PsykanaHooks } from "../types/psykana.d.ts";
import type { PsykanaEffect } from "./documents/active-effect.ts";
import type { PsykanaActor } from "./documents/actor.ts";
import type { PsykanaMessage } from "./documents/chat-message.ts";
import type { PsykanaCombat } from "./documents/combat.ts";
import type { PsykanaItem } from "./documents/item.ts";
import type { PsykanaTable } from "./documents/roll-table.ts";
import type { Sample } from "./integrations/sample-parts.ts";
import type { EffectRef } from "./rules/core/effects.ts";
import type { TableFlags } from "./rules/core/stored-table.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    ActiveEffect: typeof PsykanaEffect;
    Actor: typeof PsykanaActor;
    Item: typeof PsykanaItem;
    ChatMessage: typeof PsykanaMessage;
    Combat: typeof PsykanaCombat;
    RollTable: typeof PsykanaTable;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PsykanaActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: PsykanaItem<SubType>;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: PsykanaMessage<SubType>;
  }

  interface SettingConfig {
    "psykana.format": number;
    "psykana.ruleset": string;
    "psykana.automatic": boolean;
    "psykana.acceptsAll": boolean;
    "psykana.clockOffset": number;
    "psykana.welcomed": boolean;
  }

  interface FlagConfig {
    ActiveEffect: { psykana: { status?: string } };
    Actor: { psykana: { starter?: boolean; sample?: Sample; checker?: string } };
    ChatMessage: { psykana: { welcome?: boolean } };
    Combat: { psykana: { movedAt?: number; lag?: number } };
    /** The higher goes first when initiative is equal. */
    Combatant: { psykana: { tiebreak?: number } };
    RollTable: { psykana: TableFlags };
    /** The ruleset whose sample fight it shows. */
    Scene: { psykana: { sample?: string } };
    /** `vanished` says how the token was before. */
    Token: { psykana: { vanished?: "shown" | "hidden" | false; summonedBy?: EffectRef & { token?: string } } };
    User: { psykana: { tab?: string; acceptsAll?: boolean } };
  }

  namespace Hooks {
    interface HookConfig {
      "psykana.preManifest": PsykanaHooks["psykana.preManifest"];
      "psykana.manifest": PsykanaHooks["psykana.manifest"];
      "psykana.peril": PsykanaHooks["psykana.peril"];
    }
  }
}
