// The compiler's `lib` stops at ES2022, since the oldest browsers lack most of ES2023. They do have these two.

interface ReadonlyArray<T> {
  findLast(test: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(test: (value: T, index: number) => unknown): number;
}

interface Array<T> {
  findLast: ReadonlyArray<T>['findLast'];
  findLastIndex: ReadonlyArray<T>['findLastIndex'];
}
