<script setup lang="ts">
import { Mic } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { withChanges } from '../../../shared/lists/media/words'
import { useMessages } from '../../ui/shell/settings'
import WordMedia from '../media/WordMedia.vue'
import { useDraftContents } from './draft-contents'
import { useEditor } from './store'

/** The pictures and recordings of the words that have been typed. */
const editor = useEditor()
const reading = useDraftContents()
const t = useMessages()
const panel = useTemplateRef('panel')
// These two stay the same from one key to the next, so typing draws nothing here.
const words = computed(() => reading.latest?.words)
const media = computed(() => editor.draft.media)
const typed = computed(() => (words.value ? words.value.split('\n').map((word) => ({ word })) : []))
const entries = computed(() => withChanges(typed.value, media.value ?? []))
</script>

<template>
  <div class="draft-media">
    <template v-if="reading.latest?.list">
      <WordMedia
        ref="panel"
        :entries
        :language="reading.latest.list.language"
        @change="editor.changeMedium"
      />
      <button type="button" @click="panel?.record()"><Mic aria-hidden="true" />{{ t.recorder.title }}</button>
    </template>
    <p v-else class="soft">{{ t.media.noWordsYet }}</p>
  </div>
</template>

<style scoped>
.draft-media {
  display: flex;
  flex-direction: column;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.5em;
  contain: strict;
}

button {
  margin: 0.3rem;
}

p {
  margin: auto 1rem;
  text-align: center;
  text-wrap: balance;
}
</style>
