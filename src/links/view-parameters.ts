import { either, oneOf, type Settings } from '../formats/fields';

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

export function readView(parameters: Settings): View {
  const base = DEFAULT_VIEW;
  return {
    form: parameters.read('view', oneOf(['picture', 'beads', 'text']), base.form),
    ramp: parameters.read('ramp', oneOf(RAMP_NAMES), base.ramp),
    numbers: parameters.read('numbers', either('on', 'off'), base.numbers),
    turned: parameters.read('turn', either('on', 'off'), base.turned),
    code: parameters.read('code', oneOf(['pseudocode', 'typescript']), base.code),
  };
}

export function writeView(view: View): Record<string, string> {
  return {
    view: view.form,
    ramp: view.ramp,
    numbers: view.numbers ? 'on' : 'off',
    turn: view.turned ? 'on' : 'off',
    code: view.code,
  };
}
