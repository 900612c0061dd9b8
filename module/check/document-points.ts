import { batchWriter, changeAdding, deletionOf } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { PsykanaRoll } from "../dice/roll.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import { needsScene, onlyOn, type Point } from "./point.ts";
import { scratchId } from "./scratch.ts";

const { getProperty } = foundry.utils;

interface Parent {
  collections: Record<string, { invalidDocumentIds: Set<string> }>;
}

const shotsOf = (actor: PsykanaActor): unknown =>
  getProperty(actor.items.get(scratchId("Gun")) ?? {}, "system.clip.value");

const inDelta = ({ token }: PsykanaActor, path: string): unknown => getProperty(token?._source ?? {}, `delta.${path}`);

/** Longer than the deepest chain of tables that the system allows. */
const CHAIN = 16;

export const DOCUMENT_POINTS = {
  classNames: {
    async run({ actor }) {
      const roll = Roll.fromJSON(JSON.stringify(await PsykanaRoll.pool(1, 10)));
      return {
        actorSheet: actor.sheet?.constructor.name === "PsykanaActorSheet",
        itemSheet: actor.items.contents[0]?.sheet?.constructor.name === "PsykanaItemSheet",
        roll: roll instanceof PsykanaRoll,
      };
    },
  },

  packs: {
    async run() {
      const packs = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
      const findings = packs.map(async (pack) => {
        const documents = (await pack.getDocuments()) as unknown as Parent[];
        const children = documents.flatMap(({ collections }) => Object.values(collections));
        const sound = children.every(({ invalidDocumentIds }) => !invalidDocumentIds.size);
        return [pack.collection, sound && documents.length > 0 && documents.length === pack.index.size] as const;
      });
      return { found: packs.length > 0, ...Object.fromEntries(await Promise.all(findings)) };
    },
  },

  unlinkedToken: {
    lacks: needsScene,
    async run(scratch) {
      const actor = await scratch.token();
      const card = await actor.perform("reload", { item: scratchId("Gun"), mode: "self" });
      const findings = {
        itemChanged: shotsOf(actor) === 6,
        baseUnchanged: shotsOf(scratch.actor) === 1,
        receiptInDelta: JSON.stringify(inDelta(actor, "system.records") ?? {}).includes("receipts"),
      };
      await card?.undo();
      return { ...findings, undone: shotsOf(actor) === 1 && !actor.snapshot.receipts.length };
    },
  },

  deltaDeletion: {
    lacks: needsScene,
    async run(scratch) {
      const actor = await scratch.token();
      const write = (flags: object): Promise<unknown> => actor.update({ flags: { [SYSTEM_ID]: flags } });
      await write({ probe: 1 });
      const written = inDelta(actor, `flags.${SYSTEM_ID}.probe`) === 1;
      await write(deletionOf("probe"));
      return { written, deleted: inDelta(actor, `flags.${SYSTEM_ID}.probe`) === undefined };
    },
  },

  updateOptions: {
    async run(scratch) {
      const heard: unknown[] = [];
      scratch.on("updateActor", (_: Actor, __: object, options: { psykanaCard?: string }) =>
        heard.push(options.psykanaCard),
      );
      await (await scratch.subject()).update({ "system.insanity": 1 } as never, { psykanaCard: "probe" } as never);
      return { heard: heard.includes("probe") };
    },
  },

  activeEffects: {
    async run(scratch) {
      const actor = await scratch.subject();
      const blessing = { name: scratch.name, ...changeAdding("system.characteristics.willpower", 20) };
      const collar = { name: scratch.name, type: "dhGear", effects: [{ name: scratch.name, statuses: ["stunned"] }] };
      await actor.createEmbeddedDocuments("ActiveEffect", [blessing]);
      await actor.createEmbeddedDocuments("Item", [collar as never]);
      const { outsideChanges = [], outsideStatuses } = actor.snapshot;
      return {
        change: outsideChanges.some(({ stat, prepared }) => stat === "willpower" && prepared === 50),
        itemStatus: outsideStatuses.includes("stunned"),
      };
    },
  },

  initiative: {
    lacks: needsScene,
    async run(scratch) {
      scratch.whisperMessages();
      const [actor, sceneId] = [await scratch.token(), (await scratch.scene()).id];
      const combatants = [{ sceneId, tokenId: actor.token?.id, actorId: actor.id }, { name: scratch.name }];
      const data = { _id: scratchId("Cmbt"), scene: sceneId, active: false, combatants };
      const combat = await Combat.create(data as never, { keepId: true });
      await combat?.rollAll({ messageOptions: { flags: { [SYSTEM_ID]: { checker: combat.id } } } } as never);
      await actor.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active: true });
      const fighters = combat?.combatants.contents ?? [];
      return {
        rolled: fighters.filter(({ initiative }) => initiative !== null).length === 2,
        defeated: fighters.filter(({ isDefeated }) => isDefeated).length === 1,
      };
    },
  },

  uuidSetting: {
    async run(scratch) {
      const { actor } = scratch;
      // A setting of this browser's, since one of the world's would stay in the world.
      const [key, uuid] = [scratchId("Set") as "ruleset", Object.values(actor.ruleset?.tables ?? {})[0]];
      const type = new foundry.data.fields.DocumentUUIDField({ type: "RollTable" });
      game.settings.register(SYSTEM_ID, key, { scope: "client", config: false, type, default: null } as never);
      scratch.afterwards(() => localStorage.removeItem(`${SYSTEM_ID}.${key}`));
      const holds = async (value: unknown): Promise<boolean> => {
        await game.settings.set(SYSTEM_ID, key, value as never);
        return game.settings.get(SYSTEM_ID, key) === value;
      };
      return { uuid: await holds(uuid), nothing: await holds(null) };
    },
  },

  summonedLevel: {
    lacks: () => onlyOn(14) || needsScene(),
    async run(scratch) {
      const [scene, { name }, level] = [await scratch.scene(), scratch, scratchId("Lvl")];
      if (getProperty(scene._source, "levels"))
        await scene.createEmbeddedDocuments(
          "Level" as never,
          [{ _id: level, name }] as never,
          { keepId: true } as never,
        );
      const card = await scratch.card(await scratch.token({ level }), [{ do: "summon", creature: scratch.actor.uuid }]);
      await card.apply({ resolveAll: true });
      const summoned = scene.tokens.find((token) => Boolean(token.getFlag(SYSTEM_ID, "summonedBy")));
      return { summoned: summoned !== undefined, sameLevel: getProperty(summoned?._source ?? {}, "level") === level };
    },
  },

  tableChain: {
    async run(scratch) {
      const drawOn = (link: number): { do: string; otherTable: string }[] => [
        { do: "draw", otherTable: `RollTable.${scratchId(String(link))}` },
      ];
      const last = scratch.table("0", [{ do: "counter", counter: "insanity" }]);
      await scratch.tables(
        last,
        ...Array.from({ length: CHAIN - 1 }, (_, link) => scratch.table(`${link + 1}`, drawOn(link))),
      );
      const actor = await scratch.subject();
      const table = drawOn(CHAIN - 1)[0]?.otherTable;
      const card = await actor.perform("draw", { table, targets: [], mode: "self" });
      return { done: card?.state === "done", reachedTheEnd: getProperty(actor, "system.insanity") === 1 };
    },
  },

  vetoedBatch: {
    lacks: () => onlyOn(14) || needsScene(),
    async run(scratch) {
      const actors = [await scratch.token(), await scratch.token()];
      scratch.on("preUpdateActor", (actor: Actor) => actor !== actors[0]);
      const updates = [{ _id: scratch.actor.id, "system.insanity": 1 }];
      const written = await batchWriter()?.(
        actors.map(({ token }) => ({
          action: "update",
          documentName: "Actor",
          parent: token,
          updates: structuredClone(updates),
        })),
      );
      const changed = actors.filter((actor) => getProperty(actor, "system.insanity") === 1);
      // Either way of taking a veto is safe, so long as the result says what was written.
      return {
        resultIsTrue: (written?.flat().length ?? 0) === changed.length,
        vetoHeld: !changed.includes(actors[0] as never),
      };
    },
  },
} satisfies Record<string, Point>;
