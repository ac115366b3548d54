import { instrument } from '../../../teaching/programs/javascript/instrument';
import { highlight } from './highlight';
import { SourceEditor } from './source-editor';

const tools = { SourceEditor, highlight, instrument };
export type CodeTools = typeof tools;

Object.assign(self, { mazewalkCodeTools: tools });
