<script setup lang="ts">
import { ImagePlus, Mic, Volume2, X } from '@lucide/vue'
import type { Entry } from '../../../shared/import/word-list'
import IconButton from '../../ui/IconButton.vue'
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { useMessages } from '../../ui/shell/settings'

/** One word, with the place for its picture and the buttons for its recording. */
defineProps<{ entry: Entry; language: string; emoji?: string | undefined }>()
const emit = defineEmits<{ choose: []; remove: []; useEmoji: [emoji: string]; hear: []; record: [] }>()
const t = useMessages()
</script>

<template>
  <li class="word-row" :data-word="entry.word">
    <button
      type="button"
      class="place"
      :class="{ empty: !entry.picture }"
      :aria-label="t.media[entry.picture ? 'changePicture' : 'choosePicture'](entry)"
      :title="t.media.howTo"
      @click="emit('choose')"
    >
      <EntryPicture v-if="entry.picture" :picture="entry.picture" />
      <ImagePlus v-else aria-hidden="true" />
    </button>
    <IconButton
      v-if="entry.picture"
      :icon="X"
      :label="t.media.removePicture(entry)"
      @click="emit('remove')"
    />
    <button
      v-else-if="emoji"
      type="button"
      class="quiet emoji"
      :aria-label="t.media.useEmoji(entry)"
      :title="t.media.useEmoji(entry)"
      @click="emit('useEmoji', emoji)"
    >
      {{ emoji }}
    </button>
    <bdi class="one-line" :lang="language" :title="entry.word">{{ entry.word }}</bdi>
    <IconButton
      v-if="entry.sound"
      class="heard"
      :icon="Volume2"
      :label="t.media.hear(entry)"
      @click="emit('hear')"
    />
    <IconButton class="record" :icon="Mic" :label="t.media.recordOne(entry)" @click="emit('record')" />
  </li>
</template>

<style scoped>
.word-row {
  display: grid;
  grid-template-columns: auto 2em minmax(0, 1fr) auto auto;
  align-items: center;
  padding: 0.2em;
  border-radius: 0.7em;
}

.word-row:hover,
.word-row:focus-within,
.word-row.target {
  background: var(--shade);
}

.word-row.target .place {
  border: 0.14rem solid var(--accent);
}

.place {
  --picture-width: 100%;
  --picture-height: 100%;
  width: var(--place, 3em);
  height: var(--place, 3em);
  padding: 0.1em;
  border-color: var(--faint-line);
  border-radius: 0.5em;
}

.empty {
  border: 0.09rem dashed var(--line);
  color: var(--soft-ink);
  background: none;
}

button.quiet {
  padding-inline: 0.3em;
}

button.emoji {
  padding: 0;
  font-size: 1.25em;
}

bdi {
  grid-column: 3;
  padding-inline: 0.2em;
  text-align: start;
}

button.heard {
  color: var(--accent);
}

.record {
  grid-column: 5;
}
</style>
