import { asRefusal } from '../../../formats/input-error';
import type { Operation } from '../../../player/operation';
import { idOf, itemKey, type Assignment } from '../../../teaching/homework/assignment';
import { pupilRows, type PupilRow, type Version } from '../../../teaching/homework/class-list';
import {
  reporting,
  withResults,
  type ClassReport,
  type MarkedWork,
  type Results,
} from '../../../teaching/homework/class-report';
import { programId, programsIn, runProgram } from '../../../teaching/homework/mark-program';
import type { Program } from '../../../teaching/programs/runner';
import { runner } from '../../parts/code-tools/program-runner';
import { randomId } from '../../parts/homework/stored-work';
import { Work } from '../../platform/work.svelte';
import { keepResult, keepVersion, resultOf, versionsFor } from './teach-records';

/** It outlives the screen, so that a look at a lesson does not mean judging the class again. */
const markedBefore = new Map<string, MarkedWork>();

/** One assignment's hand-ins with their marks, and the teacher's choices among them. */
export class Collection {
  readonly id: string;
  readonly judge = new Work();
  readonly tester = new Work();
  problems = $state.raw<string[]>([]);
  private judged = $state.raw<ClassReport>();

  readonly rows = $derived.by(() => pupilRows(versionsFor(this.id)));
  readonly results: Results = (program) => resultOf(this.id, program);
  readonly report: ClassReport | undefined = $derived.by(() => {
    const { judged, assignment, results } = this;
    return judged?.pupils.length
      ? { ...judged, pupils: judged.pupils.map((pupil) => withResults(assignment, pupil, results)) }
      : undefined;
  });

  /** Those of every version that have not been run. */
  readonly programs: Program[] = $derived.by(() => {
    const all = this.rows
      .flatMap(({ versions }) => versions)
      .flatMap(({ handIn }) =>
        this.assignment.items.flatMap((item) => programsIn(item, handIn.parts[itemKey(item)])),
      );
    const distinct = Object.values(Object.fromEntries(all.map((program) => [programId(program), program])));
    return distinct.filter((program) => !this.results(program));
  });

  constructor(readonly assignment: Assignment) {
    this.id = idOf(assignment);
  }

  judgeAll(rows: readonly PupilRow[]): void {
    const job = reporting(this.assignment, rows, markedBefore);
    this.judge.run(job, (report) => (this.judged = report), { onError: (error) => this.refuse(error) });
  }

  /** Without a version, the best of each part counts. */
  choose({ versions }: PupilRow, chosen?: Version): void {
    for (const version of versions) keepVersion(this.id, { ...version, isChosen: version.id === chosen?.id });
  }

  join(rows: readonly PupilRow[]): void {
    for (const version of rows.flatMap(({ versions }) => versions))
      keepVersion(this.id, { ...version, row: rows[0].id, isChosen: false });
  }

  separate(version: Version): void {
    keepVersion(this.id, { ...version, row: randomId(), isChosen: false });
  }

  runPrograms(): void {
    this.tester.start((operation) => this.runAll(this.programs, operation), {
      onError: (error) => this.refuse(error),
    });
  }

  stopPrograms(): void {
    if (this.tester.isBusy) runner.stop();
    this.tester.cancel();
  }

  end(): void {
    this.stopPrograms();
    this.judge.cancel();
  }

  private refuse(error: unknown): void {
    this.problems = [asRefusal(error).message];
  }

  private async runAll(programs: readonly Program[], operation: Operation): Promise<void> {
    for (const [index, program] of programs.entries()) {
      const { report } = operation.part(index, programs.length);
      keepResult(this.id, program, await operation.wait(runProgram(runner, program, report)));
    }
  }
}
