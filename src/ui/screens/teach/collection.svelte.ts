import { SvelteMap } from 'svelte/reactivity';
import { textOf } from '../../../formats/decode';
import { quoted } from '../../../formats/fields';
import { asRefusal } from '../../../formats/input-error';
import { asPart, waitFor, type Job } from '../../../maze/job';
import type { Assignment } from '../../../teaching/homework/assignment';
import { assignmentQueryIn, readAssignment } from '../../../teaching/homework/assignment-link';
import {
  commonestAssignment,
  reporting,
  sortedOut,
  withPrograms,
  type ClassReport,
} from '../../../teaching/homework/class-report';
import { readHandIns } from '../../../teaching/homework/hand-in';
import type { Mark } from '../../../teaching/homework/mark';
import { markProgram } from '../../../teaching/homework/mark-program';
import { programOf } from '../../../teaching/homework/marking';
import type { Program } from '../../../teaching/programs/runner';
import { runner } from '../../parts/code-tools/program-runner';
import { lessonDrafts } from '../../parts/lessons/lesson-drafts';
import { recall, store } from '../../platform/host';
import { Work } from '../../platform/work.svelte';

/** A class's hand-ins are some hundreds of kB, with all their mail around them. */
const MOST_BYTES = 5_000_000;

const PAUSE_MS = 100;

/** It outlives the screen, so that a look at a lesson loses nothing. */
let pasted = recall('sessionStorage', 'hand-ins') ?? '';

/** The programs that have been run. They outlive the screen too. */
const programMarks = new SvelteMap<string, Mark>();
const keyOf = ({ task, language, source }: Program): string => `${task.id} ${language} ${source}`;

/** The state of the Collect screen. */
export class Collection {
  text = $state(pasted);
  problems: string[];
  private judged = $state.raw<ClassReport>();
  readonly work = new Work();
  /** What the work under way is doing. */
  doing = $state('');
  private readonly linked?: Assignment;
  private timer?: ReturnType<typeof setTimeout>;

  /** The text as it was at the last pause. */
  private settled = $state(pasted);
  private readonly read = $derived(readHandIns(this.settled));
  readonly assignment = $derived.by(() => {
    const query = assignmentQueryIn(this.settled);
    const quoted = query === undefined ? undefined : readAssignment(query);
    return (
      this.linked ??
      (quoted?.problems.length === 0
        ? quoted.assignment
        : commonestAssignment(this.read.handIns, Object.values(lessonDrafts.all)))
    );
  });
  private readonly sorted = $derived(this.assignment && sortedOut(this.assignment, this.read.handIns));

  readonly report = $derived(
    this.judged && withPrograms(this.judged, (program) => programMarks.get(keyOf(program))),
  );

  constructor(query: string) {
    const { assignment, problems } = readAssignment(query);
    this.linked = assignment.items.length > 0 ? assignment : undefined;
    this.problems = $state(problems);
    this.judge();
  }

  /** A sentence on each hand-in that is not in the table. */
  get leftOut(): string[] {
    const needsLink = !this.assignment && this.read.handIns.length > 0;
    return [
      ...(needsLink
        ? [
            'These are for an assignment with a lesson of your own. Paste the assignment’s link here too, or drop its file.',
          ]
        : []),
      ...this.read.faults,
      ...(this.read.faults.length > 0
        ? ['What cannot be read is left out. Ask for it again, as a file.']
        : []),
      ...(this.sorted?.leftOut ?? []),
      ...(this.settled.trim() !== '' && this.read.handIns.length + this.read.faults.length === 0
        ? ['There is no hand-in in this text.']
        : []),
    ];
  }

  /** Those that have not been run. */
  get programs(): Program[] {
    const { assignment, pupils = [] } = this.judged ?? {};
    return pupils
      .flatMap(({ work }) => assignment?.items.flatMap((item) => programOf(item, work) ?? []) ?? [])
      .filter((program) => !programMarks.has(keyOf(program)));
  }

  paste(text: string): void {
    this.text = pasted = text;
    // Text may come a line at a time, and files one after another.
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      store('sessionStorage', 'hand-ins', text);
      this.judge();
    }, PAUSE_MS);
  }

  async addFile(file: File): Promise<void> {
    const text = file.size > MOST_BYTES ? '' : await textOf(file);
    const { handIns, faults } = readHandIns(text);
    if (handIns.length + faults.length > 0 || assignmentQueryIn(text))
      this.paste(`${this.text}\n${text}`.trimStart());
    else
      this.problems = [
        ...this.problems,
        `${quoted(file.name)} has no hand-in in it that can be read as text.`,
      ];
  }

  runPrograms(): void {
    this.doing = 'Running the programs';
    this.work.run(this.running());
  }

  stop(): void {
    clearTimeout(this.timer);
    if (this.work.isBusy) runner.stop();
    this.work.cancel();
  }

  private judge(): void {
    this.settled = this.text;
    const { assignment, sorted } = this;
    this.stop();
    this.judged = undefined;
    this.doing = 'Judging the answers and moves';
    if (assignment && sorted?.kept.length)
      this.work.run(this.refusing(reporting(assignment, sorted.kept)), (report) => (this.judged = report));
  }

  private *refusing<Result>(job: Job<Result>): Job<Result | undefined> {
    try {
      return yield* job;
    } catch (error) {
      this.problems = [asRefusal(error).message];
    }
  }

  private *running(): Job {
    const { programs } = this;
    for (const [index, program] of programs.entries()) {
      const mark = yield* this.refusing(
        asPart(
          waitFor((report) => markProgram(runner, program, report)),
          index,
          programs.length,
        ),
      );
      if (!mark) return;
      programMarks.set(keyOf(program), mark);
    }
  }
}
