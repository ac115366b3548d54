import { CODE_FORMS, DEFAULT_VIEW, FORMS, RAMP_NAMES, type View } from '../drawing/view';
import { either, oneOf, wholeNumber, type Settings } from '../formats/fields';

export function readView(parameters: Settings, base = DEFAULT_VIEW): View {
  return {
    form: parameters.read('view', oneOf(FORMS), base.form),
    ramp: parameters.read('ramp', oneOf(RAMP_NAMES), base.ramp),
    numbers: parameters.read('numbers', either('on', 'off'), base.numbers),
    hue: parameters.read('hue', wholeNumber(0, 359), base.hue),
    arrows: parameters.read('arrows', either('on', 'off'), base.arrows),
    walls: parameters.read('walls', either('on', 'off'), base.walls),
    turned: parameters.read('turn', either('on', 'off'), base.turned),
    code: parameters.read('code', oneOf(Object.keys(CODE_FORMS) as View['code'][]), base.code),
  };
}

export function writeView(view: View): Record<string, string> {
  return {
    view: view.form,
    ramp: view.ramp,
    numbers: view.numbers ? 'on' : 'off',
    hue: `${view.hue}`,
    arrows: view.arrows ? 'on' : 'off',
    walls: view.walls ? 'on' : 'off',
    turn: view.turned ? 'on' : 'off',
    code: view.code,
  };
}
