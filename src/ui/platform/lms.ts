// The course site that a SCORM package runs in.

interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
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

export class Lms {
  private constructor(private readonly api: ScormApi) {
    if (api.LMSGetValue('cmi.core.lesson_status') === 'not attempted')
      api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
    api.LMSSetValue('cmi.core.exit', 'suspend');
    addEventListener('pagehide', () => api.LMSFinish(''), { once: true });
  }

  static connect(): Lms | undefined {
    const api = findApi(window);
    return api && String(api.LMSInitialize('')) === 'true' ? new Lms(api) : undefined;
  }

  get pupil(): string {
    return this.api.LMSGetValue('cmi.core.student_name') || this.api.LMSGetValue('cmi.core.student_id');
  }

  get suspended(): string {
    return this.api.LMSGetValue('cmi.suspend_data');
  }

  /** False where the site would not take it. */
  report(suspended: string, percent: number, isComplete: boolean): boolean {
    const values = {
      'cmi.suspend_data': suspended,
      'cmi.core.score.min': '0',
      'cmi.core.score.max': '100',
      'cmi.core.score.raw': `${percent}`,
      'cmi.core.lesson_status': isComplete ? 'completed' : 'incomplete',
    };
    const answers = Object.entries(values).map(([name, value]) => this.api.LMSSetValue(name, value));
    return [...answers, this.api.LMSCommit('')].every((answer) => String(answer) === 'true');
  }
}
