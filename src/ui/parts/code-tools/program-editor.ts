import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { programText } from '../../../teaching/programs/program-file';
import type { Language } from '../../../teaching/programs/protocol';
import { COLOURS } from './highlight';

export interface LitLine {
  line: number;
  isWrong: boolean;
}

const light = StateEffect.define<LitLine | undefined>();

const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.findLast((each) => each.is(light));
    if (!effect) return marks.map(changes);
    const lit: LitLine | undefined = effect.value;
    if (!lit || lit.line < 1 || lit.line > newDoc.lines) return Decoration.none;
    const mark = Decoration.line({
      class: lit.isWrong ? 'wrong-line' : 'lit-line',
      attributes: { 'aria-current': 'step' },
    });
    return Decoration.set([mark.range(newDoc.line(lit.line).from)]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class ProgramEditor {
  private readonly view: EditorView;
  /** Tab indents only once the user is at work here, so that it passes through on its way round the page. */
  private holdsTab = false;

  constructor(
    parent: Element,
    source: string,
    language: Language,
    onchange: (source: string) => void,
    describedBy: string,
  ) {
    const release = (): boolean => (this.holdsTab = false);
    this.view = new EditorView({
      parent,
      doc: source,
      extensions: [
        language === 'python' ? pythonLanguage : javascriptLanguage,
        indentUnit.of(language === 'python' ? '    ' : '  '),
        keymap.of([
          {
            key: 'Tab',
            run: (view) => this.holdsTab && indentMore(view),
            shift: (view) => this.holdsTab && indentLess(view),
          },
          { key: 'Escape', run: release },
          ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
          ...historyKeymap,
        ]),
        EditorView.domEventHandlers({ blur: release, mousedown: () => void (this.holdsTab = true) }),
        EditorView.updateListener.of(({ docChanged, selectionSet, state, view }) => {
          this.holdsTab ||= view.hasFocus && (docChanged || selectionSet);
          if (docChanged) onchange(state.doc.toString());
        }),
        EditorView.clipboardInputFilter.of(programText),
        EditorView.contentAttributes.of({
          'aria-label': 'Program',
          'aria-describedby': describedBy,
          tabindex: '0',
        }),
        history(),
        lineNumbers(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(COLOURS),
        litLine,
      ],
    });
  }

  /** As one edit, which can be undone. */
  replace(source: string): void {
    const { doc } = this.view.state;
    if (source !== doc.toString())
      this.view.dispatch({ changes: { from: 0, to: doc.length, insert: source }, userEvent: 'replace' });
  }

  light(lit?: LitLine): void {
    const { view } = this;
    view.dispatch({ effects: light.of(lit) });
    if (!lit || lit.line < 1 || lit.line > view.state.doc.lines) return;
    // Not scrollIntoView, which would also scroll the page.
    const { top, bottom } = view.lineBlockAt(view.state.doc.line(lit.line).from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + 8 > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  destroy(): void {
    this.view.destroy();
  }
}
