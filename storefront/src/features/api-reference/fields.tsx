import type { JsonSchema } from "@lbl/domain/api/json-schema";
import { Fragment, type ReactNode } from "react";

const isSchema = (value: unknown): value is JsonSchema =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function choices(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(choices) ?? [schema];
}

/** The objects whose fields are listed under a value: itself, its items, or each of its choices. */
function shapes(schema: JsonSchema): JsonSchema[] {
  return choices(schema).flatMap((choice) => {
    if (isSchema(choice.items)) return shapes(choice.items);
    return choice.properties ? [choice] : [];
  });
}

function OneType({ schema }: { schema: JsonSchema }): ReactNode {
  const name = schema.$ref?.split("/").at(-1);
  if (name) {
    return (
      <a href={`#type-${name}`} className="link">
        {name}
      </a>
    );
  }
  if (isSchema(schema.items)) {
    return (
      <>
        list of <TypeName schema={schema.items} />
      </>
    );
  }
  const values = schema.enum ?? (schema.const === undefined ? null : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  return schema.format ?? [schema.type ?? "any"].flat().join(" or ");
}

function TypeName({ schema }: { schema: JsonSchema }): ReactNode {
  const all = choices(schema);
  const distinct = all.filter((one, at) => !one.properties || !all[at - 1]?.properties);
  return distinct.map((choice, at) => (
    <Fragment key={at}>
      {at > 0 && " or "}
      <OneType schema={choice} />
    </Fragment>
  ));
}

function notes(schema: JsonSchema, isRequired: boolean): string {
  return [
    !isRequired && "optional",
    schema.minimum !== undefined && `from ${schema.minimum}`,
    schema.maximum !== undefined && `up to ${schema.maximum}`,
    schema.maxLength !== undefined && `up to ${schema.maxLength} characters`,
    schema.maxItems !== undefined && `up to ${schema.maxItems} items`,
    schema.default !== undefined && `${JSON.stringify(schema.default)} by default`,
  ]
    .map((note) => (note ? `, ${note}` : ""))
    .join("");
}

export function Field(props: { name: string; schema: JsonSchema; required: boolean }): ReactNode {
  const { name, schema, required } = props;
  return (
    <li>
      <code>{name}</code> <TypeName schema={schema} />
      {notes(schema, required)}
      {schema.description && <p>{schema.description}</p>}
      <Fields schema={schema} />
    </li>
  );
}

export function Fields({ schema }: { schema: JsonSchema }): ReactNode {
  return shapes(schema).map(({ properties = {}, required = [] }, at) => (
    <Fragment key={at}>
      {at > 0 && <p>or</p>}
      <ul>
        {Object.entries(properties).map(
          ([name, field]) =>
            isSchema(field) && (
              <Field key={name} name={name} schema={field} required={required.includes(name)} />
            ),
        )}
      </ul>
    </Fragment>
  ));
}
