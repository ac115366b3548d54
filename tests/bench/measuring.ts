/** `ROUNDS=1` tries a benchmark out quickly. */
export const rounds = (usual) => Number(process.env.ROUNDS ?? usual);

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Measures each subject in turn, so that a slow spell of the machine falls on all. Gives the medians of each one's figures. */
export async function mediansInTurn(subjects, count, measure) {
  const samples = subjects.map(() => []);
  for (let round = 0; round < count; round++)
    for (const [index, subject] of subjects.entries()) samples[index].push(await measure(subject, round));
  return samples.map((taken) =>
    Object.fromEntries(Object.keys(taken[0]).map((key) => [key, median(taken.map((each) => each[key]))])),
  );
}

/** The median time of each contestant's `run`, after one unmeasured round. `prepare` and `check` are not timed. */
export async function race(contestants, count) {
  // As in the app, the last result lives on. Without one, V8 drops the code that it compiled for its kind.
  const outputs = new Map();
  function measure(contestant, round) {
    const input = contestant.prepare?.();
    const began = performance.now();
    outputs.set(contestant, contestant.run(input, round));
    const time = performance.now() - began;
    contestant.check(outputs.get(contestant));
    return { time };
  }
  await mediansInTurn(contestants, 1, measure);
  return (await mediansInTurn(contestants, count, measure)).map(({ time }) => time);
}
