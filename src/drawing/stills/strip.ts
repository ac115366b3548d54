import type { Point } from '../../graph/plane';
import type { Size } from '../geometry/boxes';
import type { Pen } from '../pens/pen';

/** Words that go under a picture, across its width. */
export interface Strip extends Size {
  /** `penAt` gives a pen whose origin is that point of the strip. */
  draw(penAt: (origin: Point) => Pen): void;
}
