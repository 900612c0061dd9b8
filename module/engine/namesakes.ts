import { localize } from "../localize.ts";
import { t } from "../rules/core/text.ts";
import { actorUuidOf } from "./tokens.ts";

/** Tells tokens that share a name apart. */

const numbered = new Map<Scene | null, Map<TokenDocument, number>>();

for (const event of ["createToken", "deleteToken", "updateScene", "deleteScene"] as const) {
  Hooks.on(event, () => numbered.clear());
}
Hooks.on("updateToken", (_token, changes) => {
  if (["name", "hidden", "actorId", "actorLink"].some((key) => key in changes)) numbered.clear();
});

/** The hidden come last and are not counted among the others, so that no number gives one away. */
function numbersIn(tokens: TokenDocument[]): Map<TokenDocument, number> {
  const numbers = new Map<TokenDocument, number>();
  for (const namesakes of Map.groupBy(tokens, ({ name }) => name).values()) {
    const seen = new Set(namesakes.filter(({ hidden }) => !hidden).map(actorUuidOf));
    const actors = [...new Set([...seen, ...namesakes.map(actorUuidOf)])];
    const order = new Map(actors.map((uuid, index) => [uuid, index + 1]));
    for (const token of namesakes) {
      const uuid = actorUuidOf(token);
      if ((seen.has(uuid) ? seen.size : actors.length) > 1) numbers.set(token, order.get(uuid) ?? 0);
    }
  }
  return numbers;
}

/** A token's name, with its number if others in its scene share that name. */
export function numberedName(token: TokenDocument): string {
  const { parent: scene, name } = token;
  const numbers = numbered.get(scene) ?? numbersIn(scene?.tokens.filter(({ actorId }) => Boolean(actorId)) ?? []);
  numbered.set(scene, numbers);
  const number = numbers.get(token);
  return number ? localize(t("card.namesake", { name, number })) : name;
}
