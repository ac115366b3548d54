// The course site that a SCORM package runs in.

interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

export interface Report {
  /** Without this, the work that the site has is left alone. */
  suspended?: string;
  percent: number;
  isComplete: boolean;
}

/** It is in one of the frames round this one, or round the window that opened it. */
function findApi(from: (Window & { API?: ScormApi }) | null): ScormApi | undefined {
  try {
    if (!from || from.API) return from?.API;
    return findApi(from.parent === from ? from.opener : from.parent);
  } catch {
    // A frame of another origin cannot be asked.
    return undefined;
  }
}

/** A site that has lost its connection may throw, where it should answer "false". */
function isTaken(call: () => string): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** As HH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}

export class Lms {
  readonly studentId: string;
  readonly studentName: string;
  readonly suspended: string;
  /** False in a review, a preview, or an attempt for no credit. The site is then told nothing. */
  readonly isForCredit: boolean;
  private status: string;
  private score: number;
  private readonly began = performance.now();

  private constructor(private readonly api: ScormApi) {
    const core = (name: string): string => String(api.LMSGetValue(`cmi.core.${name}`) ?? '');
    this.studentId = core('student_id');
    this.studentName = core('student_name');
    this.suspended = String(api.LMSGetValue('cmi.suspend_data') ?? '');
    this.isForCredit = !['review', 'browse'].includes(core('lesson_mode')) && core('credit') !== 'no-credit';
    this.status = core('lesson_status');
    this.score = Number(core('score.raw')) || 0;
    this.send({
      'cmi.core.exit': 'suspend',
      ...(this.status === 'not attempted' && { 'cmi.core.lesson_status': 'incomplete' }),
    });
  }

  static connect(): Lms | undefined {
    const api = findApi(window);
    return api && isTaken(() => api.LMSInitialize('')) ? new Lms(api) : undefined;
  }

  /** The best score that the site has been given, in this sitting or before it. */
  get bestScore(): number {
    return this.score;
  }

  /** False where the site would not take it. A score is never lowered, nor a finished attempt reopened. */
  report({ suspended, percent, isComplete }: Report): boolean {
    const isJudged = ['completed', 'passed', 'failed'].includes(this.status);
    if (isComplete && this.status !== 'passed') this.status = 'completed';
    else if (!isJudged) this.status = 'incomplete';
    this.score = Math.max(this.score, percent);
    return this.send({
      ...(suspended !== undefined && { 'cmi.suspend_data': suspended }),
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${this.score}`,
      'cmi.core.lesson_status': this.status,
    });
  }

  finish(): void {
    this.send({});
    isTaken(() => this.api.LMSFinish(''));
  }

  private send(values: Record<string, string>): boolean {
    if (!this.isForCredit) return false;
    const all = { ...values, 'cmi.core.session_time': timespan(performance.now() - this.began) };
    const answers = Object.entries(all).map(([name, value]) =>
      isTaken(() => this.api.LMSSetValue(name, value)),
    );
    return isTaken(() => this.api.LMSCommit('')) && answers.every(Boolean);
  }
}
