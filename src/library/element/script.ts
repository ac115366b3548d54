// dist/maze-walk.js: the element, and the library as the global `mazewalk`.
import * as mazewalk from '../index';
import './index';

Object.assign(window, { mazewalk });
