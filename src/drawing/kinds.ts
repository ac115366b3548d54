import type { Topology } from '../maze/topology';
import type { Geometry } from './geometry/geometry';
import { geometryOf } from './geometry/tilings';

export function kindOf(grid: Topology): { geometry: Geometry } {
  return { geometry: geometryOf(grid) };
}
