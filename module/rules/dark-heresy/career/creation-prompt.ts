import type { Call } from "../../core/action.ts";
import { findListed, listedIn, type Catalogue, type Listed } from "../../core/catalogue.ts";
import { bounds } from "../../core/formula.ts";
import { label, signed, t, type Text } from "../../core/text.ts";
import type { PickList, PickRow, Prompt } from "../../core/views.ts";
import { CHARACTERISTICS, type Character, type CharacterData, type Power } from "../shapes.ts";
import { variablesOf } from "../statistics.ts";
import { firstPowerCount, unaffected, withCharacteristics, type Characteristics } from "./grants.ts";
import { pickedAmong, pickRow, powerRows } from "./offers.ts";
import type { Career, HomeWorld } from "./shapes.ts";

type CreationCall = Call<CharacterData, unknown, { homeWorld: string; career: string; powers: string[] }>;

/** The dialog opens on the plainest character. */
const SUGGESTED = { homeWorld: "imperial-world", career: "guardsman" };

const short = (name: string): Text => t(`dh.short.${name}`);

function worldRow(world: Listed<HomeWorld>): PickRow {
  const { adjustments, woundsRoll } = world.system;
  const shifts = CHARACTERISTICS.filter((name) => adjustments[name]).map((name) =>
    t("modifier.add", { stat: short(name), value: signed(adjustments[name]) }),
  );
  return { ...pickRow(world), tags: [...shifts, t("dh.career.creation.wounds", { roll: woundsRoll })] };
}

function careerRow(career: Listed<Career>): PickRow {
  const { advanceCosts, psyRating } = career.system;
  const costs = CHARACTERISTICS.map((name) => advanceCosts[name].advance1 ?? Infinity);
  const stats = CHARACTERISTICS.filter((name) => advanceCosts[name].advance1 === Math.min(...costs)).map(short);
  const tags = [
    ...(psyRating ? [t("dh.career.psy.name", { rating: psyRating })] : []),
    ...(stats.length ? [t("dh.career.creation.cheapest", { stats })] : []),
  ];
  return { ...pickRow(career), tags };
}

/** The character with every roll at this share of the way from its lowest to its highest. */
function imagined(blank: Character, { characteristicRoll, adjustments }: HomeWorld, luck: number): Character {
  const [low, high] = bounds(characteristicRoll, variablesOf(blank));
  const entries = CHARACTERISTICS.map((name) => [name, Math.floor(low + luck * (high - low)) + adjustments[name]]);
  return withCharacteristics(unaffected(blank), Object.fromEntries(entries) as Characteristics);
}

/** The powers are picked before Willpower is rolled, so the player picks as many as the best roll would grant. */
function powerList(call: CreationCall, world: HomeWorld, career: Career, catalogue: Catalogue): PickList[] {
  const { actor, view, options } = call;
  const offered = listedIn<Power>(catalogue, "dhPower").filter(({ system }) => system.discipline === "minor");
  const [least = 0, most = 0] = [0, 1].map((luck) => firstPowerCount(career, imagined(actor, world, luck)));
  const count = Math.min(most, offered.length);
  if (!count) return [];
  const average = imagined(actor, world, 0.5);
  const psyker = { ...average, system: { ...average.system, psyRating: career.psyRating } };
  const chosen = pickedAmong(offered, options.powers.length ? options.powers : career.firstPowers).slice(0, count);
  const { willpower } = average.system.characteristics;
  const note = t(least < count ? "dh.career.creation.powersIfWilling" : "dh.career.creation.odds", {
    willpower,
    count: least,
  });
  const title = t("dh.career.creation.powers");
  return [{ option: "powers", title, note, count, chosen, ordered: true, rows: powerRows(offered, psyker, view) }];
}

export function creationPrompt(call: CreationCall, catalogue: Catalogue): Prompt {
  const worlds = listedIn<HomeWorld>(catalogue, "dhHomeWorld");
  const careers = listedIn<Career>(catalogue, "dhCareer");
  const world = findListed(worlds, call.options.homeWorld || SUGGESTED.homeWorld) ?? worlds[0];
  const career = findListed(careers, call.options.career || SUGGESTED.career) ?? careers[0];
  const oneOf = (option: string, rows: PickRow[], picked: Listed | undefined): PickList => ({
    option,
    title: label(option),
    count: 1,
    chosen: picked ? [picked.uuid] : [],
    rows,
    tiled: true,
  });
  const lists = [
    oneOf("homeWorld", worlds.map(worldRow), world),
    oneOf("career", careers.map(careerRow), career),
    ...(world && career ? powerList(call, world.system, career.system, catalogue) : []),
  ];
  return { fields: [], terms: [], figures: [], warnings: [], lists };
}
