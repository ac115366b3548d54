import { CODE_TASKS } from '../../../src/teaching/programs/tasks';

export const taskOf = (id) => CODE_TASKS.find((task) => task.id === id);
export const programOf = (id, source, language = /^\s*def /m.test(source) ? 'python' : 'javascript') => ({
  task: taskOf(id),
  language,
  source,
});
