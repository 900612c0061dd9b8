import { stableId } from "../../module/rules/core/ids.ts";
import { DEFAULT_USERS } from "../../sandbox/server/index.ts";

/** Players must never read these: the actor behind two disguised tokens, and the one of them that is hidden. */
export const SECRET_NAMES = ["Truename", "Lurker"];

const [, PLAYER, SECOND] = DEFAULT_USERS.map(({ _id }) => _id);

/** One ruleset's demo actors, with powers dealt at random, as linked and unlinked tokens that stand close together. */
export function castFor(ruleset, { collections: { Actor, Scene } }, packs, random) {
  const isPower = ({ type }) => type === ruleset.power;
  const shipped = packs.flatMap(({ documents }) => documents).filter(isPower);
  const demo = Actor.filter(({ type }) => type in ruleset.actors);
  const psykers = demo.filter(({ items }) => items.some(isPower));

  function actor(name, from, owners) {
    const { type, img, system, items } = random.pick(from);
    const powers = items.some(isPower) ? [...random.some(items.filter(isPower), 2), ...random.some(shipped, 3)] : [];
    const others = items.filter((item) => !isPower(item));
    const dealt = [...powers, ...random.some(others, 3)];
    const ownership = Object.fromEntries(owners.map((id) => [id, 3]));
    const numbered = dealt.map((item, index) => ({ ...item, _id: stableId(name, String(index)) }));
    return { _id: stableId(name), name, type, img, system, ownership, items: numbered };
  }
  const actors = [
    actor("Ash", psykers, [PLAYER]),
    actor("Birch", psykers, [SECOND]),
    actor("Shared", demo, [PLAYER, SECOND]),
    actor("Foe", demo, []),
    actor("Truename", psykers, []),
  ];
  const linked = actors.slice(0, 4).map(({ _id, name }, index) => {
    return { name, actorId: _id, actorLink: true, disposition: index < 3 ? 1 : -1 };
  });
  const unlinked = ["Stranger", "Lurker"].map((name) => {
    return { name, actorId: actors[4]._id, actorLink: false, disposition: -1, hidden: name === "Lurker" };
  });
  const tokens = [...linked, ...unlinked].map((token) => {
    return { ...token, _id: stableId("token", token.name), x: random.below(5) * 100, y: random.below(4) * 100 };
  });
  const { grid } = Scene.find(({ _id }) => _id === stableId("demo scene", ruleset.id));
  return { actors, tokens, grid, automatic: random.chance(0.4) };
}

/** The same cast with nobody in it that is the GM's. */
export function playersOnly(cast) {
  const actors = cast.actors.filter(({ ownership }) => Object.keys(ownership).length);
  const tokens = cast.tokens.filter(({ actorId }) => actors.some(({ _id }) => _id === actorId));
  return { ...cast, actors, tokens, automatic: false };
}
