import { decodeText } from '../../../formats/decode';
import { InputError } from '../../../formats/input-error';
import { readMaze, refuseLargeMaze, type ReadMaze } from '../../../formats/read-maze';
import { writeExploreLink } from '../../../links/explore-link';
import { DEFAULT_VIEW } from '../../../links/view-parameters';
import { cellName } from '../../../maze/places';
import { speedForSize } from '../../../player/speeds';
import { changed, DEFAULT_SETUP, type Setup } from '../../../run/setup';
import { refuseLargeLesson } from '../../../teaching/lessons/read-lesson';
import { address } from '../../platform/address.svelte';
import { OWN_SLUG, shelf } from '../lessons/shelf.svelte';

const FRONT_MATTER = /^\s*---[ \t]*[\r\n]/;
const LESSON_SETTING = /^(version|title):/m;

/** What the Open dialog shows: nothing yet, a maze that waits to be accepted, or a refusal. */
export interface Opening {
  /** The file's name, if it came from one. */
  name?: string;
  /** What was typed or pasted. */
  text?: string;
  read?: ReadMaze;
  refusal?: string;
  isLesson?: boolean;
}

/** Opens what is picked, dropped or pasted. Nothing changes until a maze is accepted or a lesson passes. */
class Opener {
  opening = $state.raw<Opening>();
  /** What an accepted maze keeps of Explore's settings. */
  kept = { setup: DEFAULT_SETUP, view: DEFAULT_VIEW };

  /** What was last typed or pasted, until its maze is accepted. Closing the dialog does not lose it. */
  private draft = '';

  open(): void {
    this.openText(this.draft);
  }

  async openFile(file: File, isLesson = false): Promise<void> {
    const about = { name: file.name, isLesson };
    try {
      (isLesson ? refuseLargeLesson : refuseLargeMaze)(file.size);
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      about.isLesson ||= FRONT_MATTER.test(text) && LESSON_SETTING.test(text);
      if (about.isLesson) this.openLesson(text);
      else this.opening = { ...about, read: readMaze(text) };
    } catch (error) {
      this.refuse(about, error);
    }
  }

  openText(text: string): void {
    this.draft = text;
    try {
      refuseLargeMaze(text.length);
      this.opening = { text, read: text.trim() === '' ? undefined : readMaze(text) };
    } catch (error) {
      this.refuse({ text }, error);
    }
  }

  setupOf({ maze, start, goals }: ReadMaze): Setup {
    const name = (cell: number): string => cellName(maze.grid, cell);
    return changed(this.kept.setup, { drawn: maze, start: name(start), goals: goals.map(name), root: null });
  }

  accept(read: ReadMaze): void {
    const link = {
      view: this.kept.view,
      setup: this.setupOf(read),
      speed: speedForSize(read.maze.grid.size),
      step: 0,
    };
    this.opening = undefined;
    this.draft = '';
    address.go(writeExploreLink(link));
  }

  private openLesson(text: string): void {
    shelf.addOwn(text);
    this.opening = undefined;
    address.go(`#/lesson/${OWN_SLUG}/1`);
  }

  private refuse(about: Opening, error: unknown): void {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    this.opening = { ...about, refusal: error.message };
  }
}

export const opener = new Opener();
