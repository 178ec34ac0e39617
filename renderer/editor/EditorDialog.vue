<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useNotices } from '../app/notices'
import ConfirmBar from '../controls/ConfirmBar.vue'
import ModalDialog from '../controls/ModalDialog.vue'
import { useDecks } from '../library/decks'
import { useOpening } from '../library/opening'
import { useMessages } from '../settings/store'
import DraftFields from './DraftFields.vue'
import SkippedLines from './SkippedLines.vue'
import { useEditor } from './store'

const [editor, opening, decks] = [useEditor(), useOpening(), useDecks()]
const [notices, t] = [useNotices(), useMessages()]
const [isAsking, isSaving] = [ref(false), ref(false)]
const box = useTemplateRef('box')
const list = computed(() => (editor.parsed.ok ? editor.parsed.value : undefined))
const skipped = computed(() => {
  const { parsed } = editor
  return parsed.ok
    ? parsed.value.skipped
    : parsed.problem.code === 'no-words'
      ? (parsed.problem.skipped ?? [])
      : []
})

function leave(): void {
  if (editor.isChanged) isAsking.value = !isAsking.value
  else editor.close()
}

async function save(how: 'play' | 'keep' | 'copy'): Promise<void> {
  isSaving.value = true
  const id = await editor.save(how === 'copy').finally(() => (isSaving.value = false))
  if (!id) return
  if (how === 'play') return opening.open([id])
  notices.tell(t.value.app.saved, { label: t.value.app.play, run: () => void opening.open([id]) })
  await decks.refresh()
}

function selectLine(line: number): void {
  const lines = editor.draft.text.split('\n')
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0)
  // Focusing scrolls to a caret, but not to a selection.
  box.value?.setSelectionRange(start, start)
  box.value?.focus()
  box.value?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0))
}
</script>

<template>
  <ModalDialog
    :title="editor.draft.original ? t.editor.editList : t.editor.newList"
    size="large"
    @leave="leave"
    @submit="box?.focus()"
  >
    <DraftFields :list />
    <div class="field words">
      <label for="words"
        ><b>{{ t.editor.words }}</b> · {{ t.editor.howTo }}</label
      >
      <textarea
        id="words"
        ref="box"
        :value="editor.draft.text"
        :placeholder="t.editor.example"
        wrap="off"
        spellcheck="false"
        autofocus
        @input="editor.change({ text: box?.value ?? '' })"
      />
    </div>
    <SkippedLines :skipped @choose="selectLine" />
    <p v-if="editor.problem" class="problem" role="alert">{{ t.app.writeProblem[editor.problem] }}</p>
    <template #buttons>
      <ConfirmBar
        v-if="isAsking"
        :question="t.editor.discardQuestion"
        :yes="t.editor.discard"
        :no="t.editor.keepEditing"
        @yes="editor.close()"
        @no="((isAsking = false), box?.focus())"
      />
      <template v-else>
        <p class="count">{{ list ? t.files.words(list.entries.length) : t.editor.nothingYet }}</p>
        <button type="button" @click="leave">{{ t.app.cancel }}</button>
        <button
          v-if="editor.problem === 'changed-on-disk'"
          type="button"
          class="primary"
          :disabled="!list || isSaving"
          @click="save('copy')"
        >
          {{ t.editor.saveAsCopy }}
        </button>
        <template v-else>
          <button type="button" :disabled="!list || isSaving" @click="save('keep')">
            {{ t.editor.save }}
          </button>
          <button type="button" class="primary" :disabled="!list || isSaving" @click="save('play')">
            {{ t.editor.saveAndPlay }}
          </button>
        </template>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.words {
  flex: 1 0 8rem;
}

textarea {
  flex: 1;
  padding-block: 0.5em;
  line-height: 1.45;
  resize: none;
  contain: strict;
}

.count {
  flex: 1;
  font-weight: 700;
}
</style>
