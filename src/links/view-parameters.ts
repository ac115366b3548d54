import { DEFAULT_VIEW, RAMP_NAMES, type View } from '../drawing/view';
import { either, oneOf, type Settings } from '../formats/fields';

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
