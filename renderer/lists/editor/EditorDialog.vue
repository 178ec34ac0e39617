<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import ConfirmBar from '../../ui/ConfirmBar.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDecks } from '../../game/decks'
import { useListOpener } from '../../game/list-opener'
import { useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import { useDraftContents } from './draft-contents'
import DraftFields from './DraftFields.vue'
import DraftMedia from './DraftMedia.vue'
import ReadingOffer from './ReadingOffer.vue'
import SkippedLines from './SkippedLines.vue'
import { useEditor } from './store'
import WordsBox from './WordsBox.vue'

const editor = useEditor()
const opener = useListOpener()
const decks = useDecks()
const notices = useNotices()
const reading = useDraftContents()
const t = useMessages()
const isAsking = ref(false)
const isSaving = ref(false)
const box = useTemplateRef('box')
const list = computed(() => reading.latest?.list)
// Saving reads the very latest text, so the buttons need not wait for that.
const canSave = computed(
  () => !isSaving.value && (reading.latest?.text !== editor.draft.text || !!list.value),
)

function leave(): void {
  if (editor.isChanged) isAsking.value = !isAsking.value
  else editor.close()
}

async function save(how: 'play' | 'keep' | 'copy'): Promise<void> {
  isSaving.value = true
  const id = await editor.save(how === 'copy').finally(() => (isSaving.value = false))
  if (!id) return
  if (how === 'play') return opener.open([id])
  notices.tell(t.value.app.saved, { label: t.value.app.play, run: () => void opener.open([id]) })
  await decks.refresh()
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
      <p aria-hidden="true" @click="box?.focus()">
        <b>{{ t.editor.words }}</b> · {{ t.editor.howTo }}
      </p>
      <div class="panes">
        <WordsBox ref="box" />
        <DraftMedia />
      </div>
    </div>
    <ReadingOffer
      @replace="(from, to, lines) => box?.replace(from, to, lines)"
      @undo="box?.undo()"
      @done="box?.focus()"
    />
    <SkippedLines
      :skipped="reading.latest?.skipped ?? []"
      :count="reading.latest?.skippedCount ?? 0"
      @choose="box?.selectLine($event)"
    />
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
        <p class="count">{{ list ? t.files.words({ words: list.count }) : t.editor.nothingYet }}</p>
        <button type="button" @click="leave">{{ t.app.cancel }}</button>
        <button
          v-if="editor.problem === 'changed-on-disk'"
          type="button"
          class="primary"
          :disabled="!canSave"
          @click="save('copy')"
        >
          {{ t.editor.saveAsCopy }}
        </button>
        <template v-else>
          <button type="button" :disabled="!canSave" @click="save('keep')">
            {{ t.editor.save }}
          </button>
          <button type="button" class="primary" :disabled="!canSave" @click="save('play')">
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
  gap: 0.3rem;
}

.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(17rem, 45%);
  gap: 0.6rem;
}

.count {
  flex: 1;
  font-weight: 700;
}
</style>
