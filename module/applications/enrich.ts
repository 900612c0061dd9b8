/** Stored HTML may have been written by a player, so it is always cleaned before its links are made live. */
export function enrich(html: string, secrets = false): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(foundry.utils.cleanHTML(html), { secrets });
}
