import type { PsykanaHooks } from "../types/psykana.d.ts";
import type { PsykanaActor } from "./documents/actor.ts";
import type { PsykanaMessage } from "./documents/chat-message.ts";
import type { PsykanaCombat } from "./documents/combat.ts";
import type { PsykanaItem } from "./documents/item.ts";
import type { PsykanaTable } from "./documents/roll-table.ts";
import type { EffectRef } from "./rules/core/effects.ts";
import type { TableFlags } from "./rules/core/stored-table.ts";
import type { Phrase } from "./rules/core/text.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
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
    "psykana.welcomed": boolean;
  }

  interface FlagConfig {
    ActiveEffect: { psykana: { status?: string } };
    Actor: { psykana: { starter?: boolean } };
    ChatMessage: { psykana: { welcome?: boolean } };
    RollTable: { psykana: TableFlags };
    /** `vanished` says how the token was before. */
    Token: { psykana: { vanished?: "shown" | "hidden" | false; summonedBy?: EffectRef } };
  }

  namespace Hooks {
    interface HookConfig {
      "psykana.preManifest": PsykanaHooks["psykana.preManifest"];
      "psykana.manifest": PsykanaHooks["psykana.manifest"];
      "psykana.peril": PsykanaHooks["psykana.peril"];
    }
  }
}

declare global {
  namespace CONFIG {
    interface Queries {
      "psykana.run": (data: { id: string }) => Promise<Phrase | null>;
      "psykana.grantTurn": (data: { id: string }) => Promise<boolean>;
      "psykana.returnTurn": (data: { id: string }) => Promise<void>;
    }
  }
}
