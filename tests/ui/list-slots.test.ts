import { expect, test } from 'vitest';
import { slotsOf } from '../../src/run/list-slots';

test('a long list accounts for every entry, in order, and shows its first and the one that is newest', () => {
  for (let slots = 2; slots <= 9; slots++)
    for (let length = 0; length <= 14; length++)
      for (let newest = -1; newest < length; newest++) {
        const shown = slotsOf(length, slots, slots >> 1, newest);
        const unfolded = shown.flatMap(({ place, omitted }) => place ?? Array(omitted).fill('left out'));
        expect(shown).toHaveLength(Math.min(slots, length));
        expect(shown).not.toContainEqual({ omitted: 0 });
        expect(unfolded.map((entry, place) => (entry === 'left out' ? place : entry))).toEqual([
          ...Array(length).keys(),
        ]);
        // Three slots hold only the newest and the two counts.
        if (length > 0 && (slots !== 3 || newest < 0)) expect(shown[0]).toEqual({ place: 0 });
        if (newest >= 0 && slots >= 3) expect(shown).toContainEqual({ place: newest });
      }
});
