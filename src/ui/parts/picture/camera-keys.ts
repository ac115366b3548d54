import type { Shortcut } from '../controls/shortcuts';
import type { Camera } from './camera.svelte';

export const ZOOM_STEP = 1.6;
export const PAN_DIRECTIONS = [
  { name: 'Look up', key: 'w', x: 0, y: -1 },
  { name: 'Look left', key: 'a', x: -1, y: 0 },
  { name: 'Look down', key: 's', x: 0, y: 1 },
  { name: 'Look right', key: 'd', x: 1, y: 0 },
];

export function cameraShortcuts(camera: Camera): Shortcut[] {
  return [
    { name: 'Zoom in', keys: ['i'], run: () => camera.zoomBy(ZOOM_STEP) },
    { name: 'Zoom out', keys: ['o'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
    { name: 'Fit the whole maze', keys: ['0'], run: () => camera.fit() },
    { name: 'Follow the current cell', keys: ['f'], run: () => camera.toggleFollowing() },
    ...PAN_DIRECTIONS.map(({ name, key, x, y }) => ({
      name,
      keys: [key],
      run: () => camera.nudge({ x, y }),
    })),
  ];
}
