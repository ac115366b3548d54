import { DEFAULT_VIEW } from '../../../drawing/view';
import { decodeText } from '../../../formats/decode';
import { InputError } from '../../../formats/input-error';
import { readMaze, refuseLargeMaze, type ReadMaze } from '../../../formats/read-maze';
import { writeExploreLink } from '../../../links/explore-link';
import { waitFor, type Job } from '../../../maze/job';
import { Maze } from '../../../maze/maze';
import { patiently } from '../../../maze/memo';
import { SquareGrid } from '../../../maze/square-grid';
import { speedForSize } from '../../../player/speeds';
import { changed, DEFAULT_SETUP, type Setup } from '../../../run/setup';
import { MAX_LESSON_BYTES } from '../../../teaching/lessons/lesson';
import { refuseLargeLesson } from '../../../teaching/lessons/read-lesson';
import { address } from '../../platform/address.svelte';
import { inWorker } from '../../platform/in-worker';
import { Work } from '../../platform/work.svelte';
import { OWN_SLUG, shelf } from '../lessons/shelf.svelte';

/** A longer text is read in a worker. */
const LONGEST_READ_AT_ONCE = 50_000;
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
  readonly work = new Work();
  /** What an accepted maze keeps of Explore's settings. */
  kept = { setup: DEFAULT_SETUP, view: DEFAULT_VIEW };

  /** A screen that takes an accepted maze itself. Otherwise it opens in Explore. */
  taker?: (setup: Setup) => void;
  /** What was last typed or pasted, until its maze is accepted. Closing the dialog does not lose it. */
  private draft = '';

  open(): void {
    this.openText(this.draft);
  }

  openFile(file: File, isLesson = false): void {
    this.attempt({ name: file.name, isLesson }, (about) => this.readingFile(file, about));
  }

  openText(text: string): void {
    this.draft = text;
    this.attempt({ text }, (about) => this.readingMaze(text, about));
  }

  close(): void {
    this.work.cancel();
    this.opening = undefined;
  }

  setupOf({ maze, start, goals }: ReadMaze): Setup {
    return changed(this.kept.setup, { drawn: maze, start: maze.grid.nameOf(start), goals, root: null });
  }

  accept(read: ReadMaze): void {
    if (this.taker) {
      [this.opening, this.draft] = [undefined, ''];
      return this.taker(this.setupOf(read));
    }
    const link = {
      view: this.kept.view,
      setup: this.setupOf(read),
      speed: speedForSize(read.maze.grid.size),
      step: 0,
    };
    this.work.run(
      patiently(() => writeExploreLink(link)),
      (hash) => {
        this.opening = undefined;
        this.draft = '';
        address.go(hash);
      },
    );
  }

  private attempt(about: Opening, begin: (about: Opening) => Job): void {
    const refuse = (error: unknown): void => {
      if (!(error instanceof InputError || error instanceof DOMException)) throw error;
      this.opening = { ...about, refusal: error.message };
    };
    this.work.start({
      job: begin(about),
      // Only work that takes a while shows the dialog before its result.
      onRest: () => (this.opening = about),
      onEnd(outcome) {
        try {
          outcome();
        } catch (error) {
          refuse(error);
        }
      },
    });
  }

  private *readingFile(file: File, about: Opening): Job {
    (about.isLesson ? refuseLargeLesson : refuseLargeMaze)(file.size);
    const head = decodeText(
      new Uint8Array(yield* waitFor(() => file.slice(0, MAX_LESSON_BYTES).arrayBuffer())),
    );
    about.isLesson ||= FRONT_MATTER.test(head) && LESSON_SETTING.test(head);
    if (!about.isLesson) return yield* this.readingMaze(file.size > MAX_LESSON_BYTES ? file : head, about);
    refuseLargeLesson(file.size);
    yield* shelf.addingOwn(head);
    this.opening = undefined;
    address.go(`#/lesson/${OWN_SLUG}/1`);
  }

  private *readingMaze(source: File | string, about: Opening): Job {
    if (typeof source === 'string' && source.length <= LONGEST_READ_AT_ONCE) {
      this.opening = { ...about, read: source.trim() === '' && !about.name ? undefined : readMaze(source) };
      return;
    }
    this.opening = about;
    const { rows, cols, data, goals, ...rest } = yield* inWorker('readMaze', source);
    this.opening = {
      ...about,
      read: { ...rest, maze: new Maze(new SquareGrid(rows, cols), data), goals: Array.from(goals) },
    };
  }
}

export const opener = new Opener();
