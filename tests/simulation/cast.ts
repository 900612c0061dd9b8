import { stableId } from "../../module/rules/core/ids.ts";
import { DEFAULT_USERS } from "../../sandbox/server/index.ts";

/** Players must never read these: the actor behind two disguised tokens, and the one of them that is hidden. */
export const SECRET_NAMES = ["Truename", "Lurker"];

const [, PLAYER, SECOND] = DEFAULT_USERS.map(({ _id }) => _id);

/** How many items of each type a Dark Heresy character is dealt from the compendia. */
const KIT = { dhWeapon: 4, dhArmour: 1, dhGear: 1, dhSkill: 1, dhTalent: 5, dhTrait: 1, dhCareer: 1 };

/** Arms a character, and leaves it few enough Wounds for critical hits, with Fate and experience to spend. */
function outfit(actor, shipped, random) {
  const ofType = (wanted) => shipped.filter(({ type }) => type === wanted);
  const dealt = Object.entries(KIT).flatMap(([type, count]) => random.some(ofType(type), count));
  const medicae = ofType("dhSkill").filter(({ name }) => name === "Medicae" && random.chance(0.5));
  const items = new Map([...actor.items, ...dealt, ...medicae].map((item) => [item.name, item]));
  const meter = (max) => ({ value: max, max });
  const system = {
    ...actor.system,
    wounds: meter(3 + random.below(10)),
    fate: meter(random.below(4)),
    insanity: random.pick([0, 8, 38]),
    corruption: random.pick([0, 8, 28]),
    earlierExperience: { earned: random.pick([300, 3000]), spent: 0 },
  };
  return { ...actor, system, items: [...items.values()] };
}

/** One ruleset's demo actors, with powers dealt at random, as linked and unlinked tokens that stand close together. */
export function castFor(ruleset, { collections: { Actor, Scene } }, packs, random) {
  const isPower = ({ type }) => type === ruleset.power;
  const shipped = packs.flatMap(({ documents }) => documents);
  const isDarkHeresy = ruleset.id === "dark-heresy";
  const demo = Actor.filter(({ type }) => type in ruleset.actors);
  const psykers = demo.filter(({ items }) => items.some(isPower));

  function actor(name, from, owners) {
    const { type, img, system, items } = random.pick(from);
    const powers = items.some(isPower)
      ? [...random.some(items.filter(isPower), 2), ...random.some(shipped.filter(isPower), 3)]
      : [];
    const others = items.filter((item) => !isPower(item));
    const plain = { system, items: [...powers, ...random.some(others, 3)] };
    const blank = name === "Shared" && isDarkHeresy && random.chance(0.3) && { system: {}, items: [] };
    const made = blank || (isDarkHeresy ? outfit(plain, shipped, random) : plain);
    const ownership = Object.fromEntries(owners.map((id) => [id, 3]));
    const numbered = made.items.map((item, index) => ({ ...item, _id: stableId(name, String(index)) }));
    return { _id: stableId(name), name, type, img, system: made.system, ownership, items: numbered };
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
