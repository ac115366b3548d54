// The way into "Your own program" from elsewhere. What is brought stays out of the address, so that a reload or Back
// does not replace the user's work with it again.
import type { Setup } from '../../../run/setup';
import type { Aim } from '../../../teaching/programs/own/check/result';
import { OWN_TASK, readOwnLink, writeOwnLink } from '../../../teaching/programs/own/own-link';
import type { Language } from '../../../teaching/programs/protocol';
import { address } from '../../platform/address.svelte';

export interface Brought {
  /** Becomes the draft, and is run. */
  source?: string;
  /** A pupil's program is shown as a linked one is. As a draft it would stay for the next pupil to see. */
  isHomework?: boolean;
  language?: Language;
  aim?: Aim;
  /** Becomes the input. */
  maze?: Setup;
}

let waiting: Brought = {};

export function openOwnProgram(brought: Brought): void {
  const { language = readOwnLink(address.lastAt('/code').split('?')[1] ?? '').language } = brought;
  waiting = brought;
  address.go(writeOwnLink({ task: OWN_TASK, language }));
}

export function takeBrought(): Brought {
  const brought = waiting;
  waiting = {};
  return brought;
}
