import { decodeText } from '../formats/decode';
import { InputError } from '../formats/input-error';
import { refuseLargeLesson } from '../lesson/read-lesson';
import { address } from './address.svelte';
import { OWN_SLUG, shelf } from './lesson/shelf.svelte';

/** Opens the files that are picked or dropped. A refused one changes nothing. */
class Opener {
  refusal = $state.raw<{ name: string; reason: string }>();

  async open(file: File): Promise<void> {
    try {
      refuseLargeLesson(file.size);
      shelf.addOwn(decodeText(new Uint8Array(await file.arrayBuffer())));
      this.refusal = undefined;
      address.go(`#/lesson/${OWN_SLUG}/1`);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.refusal = { name: file.name, reason: error.message };
    }
  }
}

export const opener = new Opener();
