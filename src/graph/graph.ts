/** A vertex's number, from 0. In a maze the vertices are its cells, in reading order. */
export type Cell = number;
export const NO_CELL: Cell = -1;

/** A distance that has not been found. */
export const UNREACHED = -1;
