const { foundry, CONFIG, Hooks, Combat, Roll, game } = globalThis;
const { ArrayField, NumberField, SchemaField, SetField, StringField, TypedObjectField } = foundry.data.fields;
const count = (options) => new NumberField({ required: true, nullable: false, integer: true, initial: 0, ...options });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: count({ min: 0, max: 20, initial: 10 }),
      mood: new StringField({ required: true, choices: ["calm", "grim"], initial: "calm" }),
      tags: new SetField(new StringField()),
      scars: new ArrayField(new SchemaField({ depth: count(), age: count() })),
      marks: new TypedObjectField(new SchemaField({ size: count() })),
    };
  }

  static migrateData(source) {
    if ("health" in source) source.hp = source.health;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.load = this.parent.items.reduce((sum, item) => sum + item.system.weight, 0);
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: count({ initial: 1 }) };
  }
}

globalThis.turnsStarted = [];

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.Dice.rolls.push(class FixtureRoll extends Roll {});
  CONFIG.time.roundTime = 5;
  CONFIG.Combat.documentClass = class extends Combat {
    async _onStartTurn(combatant, { round }) {
      globalThis.turnsStarted.push(`${round} ${combatant.name}`);
    }
  };
  game.settings.register("fixture", "level", { scope: "world", type: count({ max: 5 }) });
});
