import { flushSync, mount, unmount } from 'svelte';
import { InputError } from '../../formats/input-error';
import type { Moment, Run, SavedRun } from '../mazewalk';
import { ATTRIBUTES, type Content } from './content';
import type { MazeWalkElement as Published } from './element';
import './element.css';
import { innerTextOf } from './inner-text';
import Root from './Root.svelte';
import type { Controls } from './RunPlayer.svelte';

/** The build puts the text of the style sheet here. */
declare const ELEMENT_STYLES: string;

/** `<maze-walk>`. It keeps to its shadow root, and touches neither the address nor storage. */
export class MazeWalkElement extends HTMLElement implements Published {
  static observedAttributes = ['setup', ...ATTRIBUTES];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #observer = new MutationObserver(() => this.#read());
  #setup = $state('');
  #text = $state('');
  #run = $state.raw<Run | SavedRun | null>(null);
  #attributes = $state.raw<Record<string, string | null>>({});
  #earlyStep?: number;
  #mounted?: { controls(): Controls | undefined };

  constructor() {
    super();
    this.#root.append(Object.assign(document.createElement('style'), { textContent: ELEMENT_STYLES }));
    // A page may have set these before the element was defined, which hides the real ones.
    if (Object.hasOwn(this, 'run')) this.#run = this.run;
    if (Object.hasOwn(this, 'step')) this.#earlyStep = this.step;
    for (const name of ['run', 'step']) Reflect.deleteProperty(this, name);
  }

  get run(): Run | SavedRun | null {
    return this.#run;
  }

  set run(run: Run | SavedRun | null) {
    this.#run = run;
  }

  get step(): number {
    return this.#controls?.position() ?? 0;
  }

  set step(position: number) {
    this.#needControls().goTo(position);
  }

  get length(): number {
    return this.#controls?.length() ?? 0;
  }

  play(): void {
    this.#needControls().play();
  }

  pause(): void {
    this.#controls?.pause();
  }

  connectedCallback(): void {
    this.#observer.observe(this, { childList: true, characterData: true, subtree: true });
    // While the page is being parsed, the text inside may not all be here yet.
    if (document.readyState !== 'loading') this.#start();
    else document.addEventListener('DOMContentLoaded', () => this.#start(), { once: true });
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its step.
    queueMicrotask(() => {
      if (this.isConnected || !this.#mounted) return;
      void unmount(this.#mounted);
      this.#mounted = undefined;
    });
  }

  attributeChangedCallback(): void {
    this.#read();
  }

  /** Brought up to date first, so that a script can set something and use it in its next line. */
  get #controls(): Controls | undefined {
    this.#start();
    flushSync();
    return this.#mounted?.controls();
  }

  #needControls(): Controls {
    const controls = this.#controls;
    if (!controls)
      throw new InputError('This element has no run to play. It is not in the page, or it shows why.');
    return controls;
  }

  #read(): void {
    this.#setup = this.getAttribute('setup') ?? '';
    this.#text = innerTextOf(this);
    this.#attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, this.getAttribute(name)]));
  }

  #start(): void {
    if (this.#mounted || !this.isConnected) return;
    this.#read();
    this.#mounted = mount(Root, {
      target: this.#root,
      props: {
        content: (): Content => ({ setup: this.#setup, text: this.#text, run: this.#run }),
        attributes: () => this.#attributes,
        // Later, so that a listener may use the element, and its errors are its own.
        onstep: (detail: Moment) =>
          queueMicrotask(() => this.dispatchEvent(new CustomEvent('step', { detail, bubbles: true }))),
      },
    });
    const step = this.#earlyStep;
    this.#earlyStep = undefined;
    if (step !== undefined) this.step = step;
  }
}
