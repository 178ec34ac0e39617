<script setup lang="ts">
import { isolateHistory, undo } from '@codemirror/commands'
import type { EditorView } from '@codemirror/view'
import { nextTick, onBeforeUnmount, onMounted, useTemplateRef, watchPostEffect } from 'vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { useDraftContents } from './draft-contents'
import { useEditor } from './store'
import { createWordsView } from './words-view'

const dialogs = useDialogs()
const editor = useEditor()
const reading = useDraftContents()
const t = useMessages()
const host = useTemplateRef('host')
let view: EditorView | undefined

onMounted(() => {
  if (!host.value) return
  view = createWordsView(host.value, {
    text: editor.draft.text,
    label: `${t.value.editor.words}. ${t.value.editor.howTo}`,
    example: t.value.editor.example,
    onChange: (text) => editor.change({ text }),
    onPaste: reading.notePaste,
  })
})
onBeforeUnmount(() => view?.destroy())
// A dialog cannot put the caret into a shadow root by itself, so this follows each time that it is shown.
watchPostEffect(() => {
  if (dialogs.top?.name === 'editor') void nextTick(() => view?.focus())
})

function selectLine(number: number): void {
  if (!view) return
  const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines))
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true })
  view.focus()
}

/** Replaces a stretch of the text, as one step of Undo. */
function replace(from: number, to: number, insert: string): void {
  view?.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + insert.length },
    annotations: isolateHistory.of('full'),
  })
}

defineExpose({ selectLine, replace, focus: () => view?.focus(), undo: () => view && undo(view) })
</script>

<template>
  <div ref="host" class="words-box" />
</template>

<style scoped>
.words-box {
  flex: 1;
  border: 0.09rem solid var(--line);
  border-radius: 0.5em;
  background: var(--card);
  contain: strict;
}

.words-box:focus-within {
  outline: max(2px, 0.15rem) solid var(--accent);
  outline-offset: -0.09rem;
}
</style>
