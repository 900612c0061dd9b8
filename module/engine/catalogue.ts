const typeOf = (entry: object): unknown => (entry as { type?: unknown }).type;

/** Every item of one subtype that this user can see, in the compendia and then in the world. */
export async function itemsOfType(type: string): Promise<Item.Implementation[]> {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && pack.index.some((entry) => typeOf(entry) === type),
  );
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments({ type })));
  const world = game.items.filter((item) => item.type === type && item.visible);
  return [...(packed.flat() as Item.Implementation[]), ...world];
}
