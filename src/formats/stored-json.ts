import * as v from 'valibot';

/** Parses JSON that Mazewalk stored. Undefined if the text is missing or does not match the schema. */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | null | undefined,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

/** One version of a kind of stored value. */
export interface StoredFormat<Value> {
  read(text: string | null | undefined): Value | undefined;
  write(value: Value): string;
}

/** An object as JSON, with its version as one more field. */
export function storedFormat<Value extends object>(
  version: number,
  schema: v.GenericSchema<unknown, Value>,
): StoredFormat<Value> {
  const isOfVersion = (json: unknown): boolean => v.is(v.object({ version: v.literal(version) }), json);
  const versioned = v.pipe(v.unknown(), v.check(isOfVersion), schema);
  return {
    read: (text) => readStored(versioned, text),
    write: (value) => JSON.stringify({ version, ...value }),
  };
}
