// The page's script is also its worker's, so that the readers and generators are bundled only once.
import { expose } from 'comlink';
import { WORKER_TASKS } from './platform/worker-tasks';

if ('document' in self) void import('./start');
else expose(WORKER_TASKS);
