import { expect, test } from 'vitest';
import { slotsOf } from '../../src/ui/parts/panels/list-slots';

test('a long list accounts for every entry, in order, and shows its first and the one that is news', () => {
  for (let slots = 2; slots <= 9; slots++)
    for (let length = 0; length <= 14; length++)
      for (let news = -1; news < length; news++) {
        const shown = slotsOf(length, slots, slots >> 1, news);
        const unfolded = shown.flatMap(({ place, omitted }) => place ?? Array(omitted).fill('left out'));
        expect(shown).toHaveLength(Math.min(slots, length));
        expect(shown).not.toContainEqual({ omitted: 0 });
        expect(unfolded.map((entry, place) => (entry === 'left out' ? place : entry))).toEqual([
          ...Array(length).keys(),
        ]);
        // Three slots hold only the news and the two counts.
        if (length > 0 && (slots !== 3 || news < 0)) expect(shown[0]).toEqual({ place: 0 });
        if (news >= 0 && slots >= 3) expect(shown).toContainEqual({ place: news });
      }
});
