import type { OwnCheck, OwnCheckRequest, RunScript } from './result';

export async function checkOwn(
  { input }: OwnCheckRequest,
  run: RunScript,
  report: (share: number) => void = () => {},
): Promise<OwnCheck> {
  void [input, run, report];
  return { passed: 0, total: 0, guesses: [], needs: 'Check needs an example call.' };
}
