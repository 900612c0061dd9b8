/** Runs in a GM's page. Empties the world and fills it with the given one, through the public API alone. */
export async function seedScratchWorld({ collections = {}, settings = {}, worldTime = 0 }) {
  if (game.system.id !== "psykana" || !/(^|[-_])scratch($|[-_])/.test(game.world.id)) {
    throw new Error(
      `The tests erase the world that they run in, so "${game.world.id}" was left alone. ` +
        `Launch a Psykana world with "scratch" in its id, such as psykana-scratch.`,
    );
  }
  const kinds = ["Folder", "Actor", "Item", "RollTable", "JournalEntry", "Macro", "Scene", "Combat", "ChatMessage"];
  for (const kind of kinds.toReversed()) {
    const ids = game.collections.get(kind).map(({ id }) => id);
    if (ids.length) await getDocumentClass(kind).deleteDocuments(ids);
  }
  for (const { namespace, key, scope, default: initial } of game.settings.settings.values()) {
    if (namespace === "psykana" && scope === "world" && initial !== undefined)
      await game.settings.set(namespace, key, initial);
  }
  for (const [name, value] of Object.entries(settings)) await game.settings.set(...name.split(/\.(.*)/, 2), value);
  await game.time.advance(worldTime - game.time.worldTime);

  // The world's own users keep their ids, so every mention of ours is changed to theirs.
  let text = JSON.stringify(collections);
  for (const { _id, name, role } of collections.User ?? []) {
    const user = game.users.getName(name) ?? (await getDocumentClass("User").create({ name, role }));
    text = text.replaceAll(_id, user.id);
  }
  const documents = JSON.parse(text);
  for (const kind of kinds.filter((each) => documents[each]?.length)) {
    await getDocumentClass(kind).createDocuments(documents[kind], { keepId: true });
  }
  for (const { _id, character = null } of documents.User ?? []) await game.users.get(_id).update({ character });
  if (game.paused) game.togglePause(false, { broadcast: true });
  return game.release.generation;
}
