import { pythonScript } from '../../scripts/build/python';

let script;

/** The text of python.js. It takes seconds to build, so the test files of one worker share it. */
export const builtPython = () => (script ??= pythonScript());
