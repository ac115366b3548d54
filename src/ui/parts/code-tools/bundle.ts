import { instrument } from '../../../teaching/programs/javascript/instrument';
import { highlight } from './highlight';
import { ProgramEditor } from './program-editor';

const tools = { ProgramEditor, highlight, instrument };
export type CodeTools = typeof tools;

Object.assign(self, { mazewalkCodeTools: tools });
