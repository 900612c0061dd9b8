import { readDocuments, writeDocuments } from "../../module/exchange/formats/documents.ts";
import { spreadsheetFor } from "../../module/exchange/formats/kinds.ts";
import { libraryOf } from "../../module/exchange/formats/library.ts";
import * as tables from "../../module/exchange/formats/tables.ts";
import { Refusal } from "../../module/rules/core/refusal.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { inEnglish, mergeLanguage } from "../../scripts/lang.ts";

const english = mergeLanguage();

export const words = (text) => inEnglish(text, english);

/** Foundry's sanitiser needs a browser, so the browser tests cover it. */
export async function contextOf(id, sanitize = (html) => html) {
  const ruleset = RULESETS.find((each) => each.id === id);
  return { ruleset, rules: await ruleset.load(), localize: words, sanitize };
}

/** Runs a job to its end, without a pause. */
export function done(job) {
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}

export const readKind = (kind, text, context, options = {}) =>
  done(readDocuments(text, spreadsheetFor(context.ruleset, kind), context, options));
export const writeKind = (kind, documents, context, library?) =>
  done(writeDocuments(documents, spreadsheetFor(context.ruleset, kind), context, library));
export const readPowers = (text, context, options?) => readKind("powers", text, context, options);
export const writePowers = (powers, context) => writeKind("powers", powers, context);
export const readTables = (text, context, name) => done(tables.readTables(text, context, name));
export const writeTables = (documents, context) => done(tables.writeTables(documents, context));

export const documentsIn = (packs, id, documentName) =>
  packs.filter(({ ruleset, type }) => ruleset === id && type === documentName).flatMap(({ documents }) => documents);
export const libraryWith = (items) => done(libraryOf(items));

export const said = (remarks) => remarks.map(({ row, column, text }) => [row, column, words(text)]);

export const sourcesOf = ({ drafts }) => drafts.map(({ source }) => source);

/** The message that a job is refused with, if any. Any other error is thrown on. */
export function refusalOf(job) {
  try {
    job();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return words(error.text);
  }
}

const characteristic = (base, advance, more = {}) => ({ base, advance, unnatural: 0, ...more });
const OTHERS = "weaponSkill ballisticSkill strength toughness agility intelligence perception fellowship".split(" ");
const characteristics = (willpower, more?) => ({
  ...Object.fromEntries(OTHERS.map((name) => [name, characteristic(31, 0, more)])),
  willpower,
});
const power = (name, system = {}) => ({ name, type: "psychicPower", system });
const weapon = (name, system, flags = {}) => ({ name, type: "weapon", system, flags });
const quality = (name, enabled = true) => ({ name, type: "attackSpecial", system: { enabled, level: 0 } });

/** Made up after each system's schema. */
export const EXPORTS = {
  flat: {
    name: "Ysolde Marr",
    type: "acolyte",
    img: "systems/dark-heresy/asset/actor.webp",
    _stats: { systemId: "dark-heresy" },
    system: {
      characteristics: characteristics(characteristic(38, 10)),
      skills: {
        psyniscience: { characteristics: ["Per"], advance: 10 },
        sleightOfHand: { characteristics: ["Ag", "Int"], advance: 30 },
        dodge: { characteristics: ["Ag"], advance: -20 },
      },
      wounds: { value: 3, max: 12, critical: 0 },
      fate: { value: 1, max: 2 },
      fatigue: { value: 1, max: 0 },
      psy: { rating: 2, sustained: 0 },
      corruption: 4,
      insanity: "7",
      experience: { value: 900 },
      bio: { notes: "<p>Hears bells.</p>", hair: "" },
    },
    items: [
      power("FIRE BOLT", { action: "Half Action" }),
      power("Cold Lantern", {
        action: "Full Action",
        range: "10 m x PR",
        sustained: "Half Action",
        effect: "It dims.",
      }),
      { name: "Laspistol", type: "weapon", system: {} },
      { name: "Odd Gun", type: "weapon", system: {} },
      weapon("Lasgun", {
        ...{ class: "basic", damage: "1D10+4", damageType: "energy", penetration: "1", range: 110 },
        ...{ rateOfFire: { single: 1, burst: 2, full: 0 }, clip: { value: 7, max: 40 }, attack: 5 },
        special: "Unreliable,  Toxic (2)",
      }),
      weapon("Psalm Maul", { class: "melee", damage: "2d10+2*SB", damageType: "impact", special: "Unwieldy" }),
      { name: "Old Plate", type: "armour", system: { part: { head: 0, body: 4 } } },
      { name: "Psyker", type: "aptitude", system: {} },
    ],
  },
  stepped: {
    name: "Corvin Ash",
    type: "acolyte",
    system: {
      characteristics: characteristics(characteristic(38, 2, { modifier: -3 }), { modifier: 0 }),
      skills: { psyniscience: { characteristics: ["Per"], advance: 1 }, dodge: { advance: 0 } },
      wounds: { value: 3, max: 12 },
      psy: { rating: 3 },
    },
    items: [
      power("deja vu"),
      weapon(
        "Ripper",
        {
          ...{ class: "Melee/ Thrown", damage: "1d10+1", damageType: "R", penetration: 2, range: 5, equipped: false },
          ...{ rateOfFire: { single: -1, burst: -1, full: -1 }, special: { primitive: 7 } },
        },
        { "dark-heresy-2nd": { nested: [quality("Tearing"), quality("Balanced", false)] } },
      ),
      weapon("Censer Gun", { class: "Heavy", damage: "Special", damageType: "Energy", special: { flame: true } }),
    ],
  },
  french: {
    name: "Séraphine",
    type: "acolyte",
    system: {
      characteristics: { forceMentale: { value: 52 }, cc: { value: 28 } },
      psyRating: 1,
      skills: { esquive: { mastery: "10", bonus: 5 }, natation: { mastery: "0" }, jeu: { mastery: "untrained" } },
      resources: { wounds: { value: 3, max: 11 }, fate: { value: 2, max: 2 }, corruption: 5, thrones: 40 },
    },
    items: [
      power("Guérison (DH)", { threshold: 6 }),
      power("Brume", { discipline: "telepathie", threshold: 12, focusTime: "1AC", sustained: true, range: "1 km" }),
      weapon("Sabre", { damageFormula: "1d10", damageType: "penetrant", attributes: "Mal équilibrée, primitive" }),
      {
        name: "Pétoire",
        type: "rangedWeapon",
        system: {
          ...{ group: "poing", damageFormula: "1d10+2", damageType: "explosif", attributes: "-", range: 25 },
          ...{ fireModes: "S/-/6", ammo: { current: 3, max: 18 } },
        },
      },
      { name: "Gilet", type: "armour", system: { locations: { tete: 0, corps: 3, brasDroit: 2 } } },
    ],
  },
};
