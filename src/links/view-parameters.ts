import { CODE_FORMS, DEFAULT_VIEW, FORMS, RAMP_NAMES, type View } from '../drawing/view';
import { ON_OFF, oneOf, onOff, wholeNumber, type Settings } from '../formats/fields';

export function readView(parameters: Settings, base = DEFAULT_VIEW): View {
  return {
    form: parameters.read('view', oneOf(FORMS), base.form),
    ramp: parameters.read('ramp', oneOf(RAMP_NAMES), base.ramp),
    numbers: parameters.read('numbers', ON_OFF, base.numbers),
    hue: parameters.read('hue', wholeNumber(0, 359), base.hue),
    arrows: parameters.read('arrows', ON_OFF, base.arrows),
    walls: parameters.read('walls', ON_OFF, base.walls),
    turned: parameters.read('turn', ON_OFF, base.turned),
    code: parameters.read('code', oneOf(Object.keys(CODE_FORMS) as View['code'][]), base.code),
  };
}

export function writeView(view: View): Record<string, string> {
  return {
    view: view.form,
    ramp: view.ramp,
    numbers: onOff(view.numbers),
    hue: `${view.hue}`,
    arrows: onOff(view.arrows),
    walls: onOff(view.walls),
    turn: onOff(view.turned),
    code: view.code,
  };
}
