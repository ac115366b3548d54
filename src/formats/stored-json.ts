import * as v from 'valibot';

/** JSON that Mazewalk wrote itself. It gives nothing where the text is missing, damaged or of another version. */
export function readStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | null | undefined,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}
