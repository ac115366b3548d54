// The course site that a SCORM package runs in.
import * as v from 'valibot';
import { readStored } from '../../formats/stored-json';
import { attempt, readStorage, writeStorage } from './host';

interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

const SESSION = v.object({
  studentId: v.string(),
  studentName: v.string(),
  suspended: v.string(),
  /** False in a review, a preview, or an attempt for no credit. Nothing is then sent to the site. */
  isForCredit: v.boolean(),
  status: v.string(),
  /** The best that the site has been given, in this session or before it. */
  score: v.number(),
});

type Session = v.InferOutput<typeof SESSION>;

export interface Report {
  /** If this is absent, the work that the site has is left unchanged. */
  suspended?: string;
  percent: number;
  isComplete: boolean;
}

/** Looks in the enclosing frames, and then in the opener's. A frame of another origin throws when it is read. */
function findApi(from: (Window & { API?: ScormApi }) | null): ScormApi | undefined {
  if (!from) return undefined;
  return attempt(() => from.API || findApi(from.parent === from ? from.opener : from.parent));
}

/** A site that has lost its connection may throw, where it should answer "false". */
const succeeds = (call: () => string): boolean => String(attempt(call)) === 'true';

/** As HH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}

function sessionFrom(api: ScormApi): Session {
  const core = (name: string): string => String(api.LMSGetValue(`cmi.core.${name}`) ?? '');
  return {
    studentId: core('student_id'),
    studentName: core('student_name'),
    suspended: String(api.LMSGetValue('cmi.suspend_data') ?? ''),
    isForCredit: !['review', 'browse'].includes(core('lesson_mode')) && core('credit') !== 'no-credit',
    status: core('lesson_status'),
    score: Number(core('score.raw')) || 0,
  };
}

export class Lms {
  private readonly began = performance.now();

  private constructor(
    private readonly api: ScormApi,
    private readonly key: string,
    public session: Session,
    /** Whether LMSInitialize succeeded. If not, a site may accept a report and still store nothing. */
    private readonly isInitialised: boolean,
  ) {
    this.send({
      'cmi.core.exit': 'suspend',
      ...(session.status === 'not attempted' && { 'cmi.core.lesson_status': 'incomplete' }),
    });
  }

  /** A site may refuse to initialise again after a reload, so the session is also kept in the tab's storage. */
  static connect(packageId: string): Lms | undefined {
    const api = findApi(window);
    if (!api) return undefined;
    const key = `course.${packageId}`;
    const isInitialised = succeeds(() => api.LMSInitialize(''));
    const session = isInitialised
      ? sessionFrom(api)
      : readStored(SESSION, readStorage('sessionStorage', key));
    return session && new Lms(api, key, session, isInitialised);
  }

  /** False if the site rejects the report. A score is never lowered, nor a finished attempt reopened. */
  report({ suspended, percent, isComplete }: Report): boolean {
    const { session } = this;
    const isJudged = ['completed', 'passed', 'failed'].includes(session.status);
    const unfinished = isJudged ? session.status : 'incomplete';
    const status = isComplete && session.status !== 'passed' ? 'completed' : unfinished;
    const score = Math.max(session.score, percent);
    this.session = { ...session, status, score, suspended: suspended ?? session.suspended };
    return this.send({
      ...(suspended !== undefined && { 'cmi.suspend_data': suspended }),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${score}`,
      'cmi.core.lesson_status': status,
    });
  }

  finish(): void {
    this.send({});
    succeeds(() => this.api.LMSFinish(''));
  }

  private send(values: Record<string, string>): boolean {
    writeStorage('sessionStorage', this.key, JSON.stringify(this.session));
    if (!this.session.isForCredit) return false;
    const all = { ...values, 'cmi.core.session_time': timespan(performance.now() - this.began) };
    const answers = Object.entries(all).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(name, value)),
    );
    return succeeds(() => this.api.LMSCommit('')) && answers.every(Boolean) && this.isInitialised;
  }
}
