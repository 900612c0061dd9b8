import { PsykanaItem } from "../documents/item.ts";
import { refuse } from "../rules/core/refusal.ts";

/** The macro holds only ids, so renaming the item breaks nothing and no user's text becomes code. */
export async function assignMacro(uuid: string, slot: number): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof PsykanaItem)) refuse("refusal.itemGone");
  if (!game.user.can("MACRO_SCRIPT")) refuse("hotbar.noScripts");
  const command = `await game.system.api.use(${JSON.stringify(item.uuid)}, { event });`;
  const macro =
    game.macros.find((made) => made.isAuthor && made.command === command) ??
    (await Macro.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
