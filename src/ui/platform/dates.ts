/** As in "3 March 2027". */
export const day = (time: number): string =>
  new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });

/** As in "3 March 2027 at 14:05". */
export const dayAndTime = (time: number): string =>
  new Date(time).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
