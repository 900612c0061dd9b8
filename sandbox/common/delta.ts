import { applyChanges, applyToChildren } from "./changes.ts";
import { byId, childrenOf, kindOf } from "./hierarchy.ts";
import { type Data, deepClone } from "./objects.ts";
import type { Source, Write } from "./protocol.ts";

const EMBEDDED = ["Item", "ActiveEffect"];

/** An unlinked token's actor: the base actor under the token's delta. A key that the base has cannot be deleted. */
export function syntheticSource(base: Source, token: Data): Source {
  const delta = (token.delta ?? {}) as Data;
  const actor = deepClone(base);
  for (const key of ["name", "img", "system", "flags", "ownership"]) {
    if (delta[key]) applyChanges(actor, { [key]: delta[key] });
  }
  for (const name of EMBEDDED) {
    const merged = byId([...childrenOf(actor, name), ...deepClone(childrenOf(delta, name))]);
    actor[kindOf(name).collection] = [...merged.values()].filter((child) => !child._tombstone);
  }
  return actor;
}

/** An inherited item or effect is copied into the delta by its first change, and no longer follows the base. */
function adopt(base: Source, delta: Data, documentName: string, wanted: Source[]): void {
  const [own, inherited] = [byId(childrenOf(delta, documentName)), byId(childrenOf(base, documentName))];
  for (const { _id } of wanted) {
    const original = inherited.get(_id);
    if (original && !own.has(_id)) childrenOf(delta, documentName).push(deepClone(original));
  }
}

/** Records in a token's delta a write to its synthetic actor, or to anything inside that actor. */
export function applyToDelta(base: Source, token: Data, write: Write): void {
  const delta = (token.delta ??= {}) as Data;
  const { action, documentName, data } = write;
  const itemId = /\.Item\.(\w+)$/.exec(write.parentUuid ?? "")?.[1];
  if (documentName === "Actor") {
    for (const changes of data) {
      for (const name of EMBEDDED) adopt(base, delta, name, childrenOf({ ...changes }, name));
      applyChanges(delta, { ...changes, _id: undefined, _stats: undefined }, "Actor");
    }
  } else if (itemId) {
    adopt(base, delta, "Item", [{ _id: itemId }]);
    applyToChildren(byId(childrenOf(delta, "Item")).get(itemId) as Source, write);
  } else if (action === "update") {
    adopt(base, delta, documentName, data);
    applyToChildren(delta, write);
  } else {
    applyToChildren(delta, { ...write, action: "delete" });
    const inherited = byId(childrenOf(base, documentName));
    const tombstones = data.filter(({ _id }) => inherited.has(_id)).map(({ _id }) => ({ _id, _tombstone: true }));
    applyToChildren(delta, { ...write, action: "create", data: action === "create" ? data : tombstones });
  }
}
