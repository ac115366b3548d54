import type { Cell } from '../graph';

/** Last in, first out. */
export class Stack<Item = Cell> {
  private readonly items: Item[] = [];
  size = 0;

  get isEmpty(): boolean {
    return this.size === 0;
  }

  get top(): Item {
    return this.items[this.size - 1];
  }

  push(item: Item): void {
    this.items[this.size++] = item;
  }

  pop(): Item {
    return this.items[--this.size];
  }
}
