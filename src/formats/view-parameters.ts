import { either, oneOf, type Parameters } from './fields';

export const RAMP_NAMES = ['blue', 'green', 'viridis', 'magma', 'grey', 'none'] as const;
export type RampName = (typeof RAMP_NAMES)[number];

/** How a run is shown. None of it changes the run. */
export interface View {
  figure: 'picture' | 'text';
  ramp: RampName;
  numbers: boolean;
  code: 'pseudocode' | 'typescript';
}

export const DEFAULT_VIEW: View = { figure: 'picture', ramp: 'blue', numbers: true, code: 'pseudocode' };

export function readView(parameters: Parameters): View {
  const base = DEFAULT_VIEW;
  return {
    figure: parameters.read('view', oneOf(['picture', 'text']), base.figure),
    ramp: parameters.read('ramp', oneOf(RAMP_NAMES), base.ramp),
    numbers: parameters.read('numbers', either('on', 'off'), base.numbers),
    code: parameters.read('code', oneOf(['pseudocode', 'typescript']), base.code),
  };
}

export function writeView(view: View): Record<string, string> {
  return { view: view.figure, ramp: view.ramp, numbers: view.numbers ? 'on' : 'off', code: view.code };
}
