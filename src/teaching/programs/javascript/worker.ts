// The worker's script. The instrumented program is put before it, so the worker needs no eval.
import { Random } from '../../../graph/random';
import type { Call, WorkerMessage } from '../protocol';
import { ScriptRun, type ScriptProgram } from './script-run';
import { runTask, type TaskProgram } from './task-run';

const { mazewalkProgram } = self as unknown as { mazewalkProgram: unknown };
const post = postMessage;
const send = (message: WorkerMessage): void => post(JSON.stringify(message));

self.onmessage = ({ data: call }: MessageEvent<Call>) => {
  const random = new Random(call.seed);
  Object.assign(Math, { random: () => random.below(2 ** 30) / 2 ** 30 });
  if ('input' in call) void new ScriptRun(mazewalkProgram as ScriptProgram, call, send).run();
  else runTask(mazewalkProgram as TaskProgram, call, send);
};
send({ isReady: true });
