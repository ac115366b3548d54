// What `import 'mazewalk/element'` does.
import { MazeWalkElement } from './maze-walk.svelte';

// A page may load this twice.
if (!customElements.get('maze-walk')) customElements.define('maze-walk', MazeWalkElement);
