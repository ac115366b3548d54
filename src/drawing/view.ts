export const RAMP_NAMES = ['blue', 'green', 'viridis', 'magma', 'grey', 'none'] as const;
export type RampName = (typeof RAMP_NAMES)[number];

/** How a run is shown. None of it changes the run. */
export interface View {
  form: 'picture' | 'beads' | 'text';
  ramp: RampName;
  numbers: boolean;
  /** Whether the picture is turned so that the start is at the bottom left. */
  turned: boolean;
  code: 'pseudocode' | 'typescript';
}

export const DEFAULT_VIEW: View = {
  form: 'picture',
  ramp: 'blue',
  numbers: true,
  turned: false,
  code: 'pseudocode',
};

/** A closer look: the side of a cell in CSS pixels, and the point in the middle, in rows and columns. */
export interface Zoom {
  size: number;
  row: number;
  col: number;
}

export const LARGEST_CELL = 150;
