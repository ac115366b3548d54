import { ProgramRunner } from '../../../teaching/programs/runner';
import { SANDBOX } from '../../platform/sandbox';
import { codeTools } from './code-tools';

/** Shared by all screens, since Python is slow to start. */
export const runner = new ProgramRunner({
  ...SANDBOX,
  instrument: async (source, entry) => (await codeTools()).instrument(source, entry),
});
