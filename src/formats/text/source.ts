import { parseBrackets, type Code } from './brackets';
import { plainSpaces } from './lines';

/** A text that is being read. Its brackets are parsed once, however many readers look at them. */
export class Source {
  /** With plain spaces and line ends. */
  readonly text: string;
  private parsed?: Code;

  constructor(text: string) {
    this.text = plainSpaces(text);
  }

  get code(): Code {
    return (this.parsed ??= parseBrackets(this.text));
  }
}
