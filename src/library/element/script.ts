// dist/maze-walk.js: the element, and the library as the global `mazewalk`.
import './index';

export * from '../index';
