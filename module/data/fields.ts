import { copy, type Field, type Shape } from "../rules/core/shape.ts";

type DataField = foundry.data.fields.DataField.Any;

export function toDataField(field: Field): DataField {
  const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } =
    foundry.data.fields;
  const initial = (): never => copy(field.initial) as never;
  const required = true;
  switch (field.kind) {
    case "number": {
      const { min, max, nullable = false, fractional } = field;
      return new NumberField({ required, integer: !fractional, nullable, min, max, initial });
    }
    case "flag":
      return new BooleanField({ initial });
    case "html":
      return new HTMLField({ required, initial });
    case "choice": {
      const choices = Object.fromEntries(field.choices.map((choice) => [choice, `PSYKANA.label.${choice}`]));
      return new StringField({ required, choices, initial });
    }
    case "group":
      return new SchemaField(toSchema(field.fields));
    case "list":
      return new ArrayField(toDataField(field.of), { initial });
    // Checked when they are used: a mistake in one must not make Foundry hide the whole document.
    case "consequences":
    case "records":
      return new ArrayField(new ObjectField(), { initial });
    default:
      return new StringField({ required, initial });
  }
}

export const toSchema = (shape: Shape): Record<string, DataField> =>
  Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, toDataField(field)]));
