import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands'
import type { ChangeSet } from '@codemirror/state'
import { EditorView, keymap, placeholder } from '@codemirror/view'
import type { Paste } from '../../../shared/lists/read-draft'
import { pastedBy } from './paste-to-edit'

export interface WordsOptions {
  text: string
  label: string
  example: string
  onChange: (text: string) => void
  onPaste: (paste: Paste) => void
}

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'inherit', lineHeight: '1.45' },
  '.cm-content.cm-content': { padding: '0.5em 0', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 0.6em' },
  '.cm-placeholder': { color: 'var(--soft-ink)', height: '0', whiteSpace: 'pre' },
})

/** Splicing the text costs far less at each key than joining its lines again. */
function withChanges(text: string, changes: ChangeSet): string {
  let changed = ''
  let done = 0
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    changed += text.slice(done, from) + inserted.toString()
    done = to
  })
  return changed + text.slice(done)
}

/**
 * A text box that lays out only the lines in sight, where a `textarea` lays out all of them at every key.
 * It lives in a shadow root, because there its styles need no `style` element, which the content policy forbids.
 */
export function createWordsView(host: HTMLElement, options: WordsOptions): EditorView {
  const root = host.attachShadow({ mode: 'open' })
  const paste = (event: ClipboardEvent, { state }: EditorView): void =>
    options.onPaste({ ...pastedBy(event), at: state.selection.main.from })
  let text: string | undefined
  return new EditorView({
    root,
    parent: root,
    doc: options.text,
    extensions: [
      THEME,
      history(),
      keymap.of([
        { key: 'Enter', run: insertNewline, shift: insertNewline },
        ...standardKeymap,
        ...historyKeymap,
      ]),
      placeholder(options.example),
      EditorView.contentAttributes.of({ 'aria-label': options.label, tabindex: '0', dir: 'auto' }),
      EditorView.domEventObservers({ paste }),
      // A dropped file is for the window to open.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer?.types.includes('Files') }),
      EditorView.updateListener.of(({ docChanged, changes, startState }) => {
        if (docChanged) options.onChange((text = withChanges(text ?? startState.doc.toString(), changes)))
      }),
    ],
  })
}
