/** A generator's name where there is little room. */
export const shortNameOf = (name: string): string => name.replace('Recursive ', '');
