<script setup lang="ts">
import { graphemesOf } from '../../shared/letters/graphemes'
import EntryPicture from '../ui/media/EntryPicture.vue'
import { useMessages } from '../ui/shell/settings'
import GappedText from './GappedText.vue'

/** A round's picture, or the emoji that is its clue, as large as its place allows. */
defineProps<{ picture?: string | undefined; emoji?: string | undefined; isSecret: boolean }>()
const t = useMessages()
</script>

<template>
  <div class="clue-picture">
    <EntryPicture v-if="picture" :picture :label="t.media.picture" />
    <p v-else-if="emoji" :style="{ '--count': graphemesOf(emoji).length }">
      <span class="screen-reader-only">{{ t.play.clue }}: </span>
      <GappedText :text="emoji" :is-secret />
    </p>
  </div>
</template>

<style scoped>
.clue-picture {
  --picture-width: 100cqw;
  --picture-height: 92cqh;
  display: grid;
  place-content: center;
  container-type: size;
}

p {
  font-size: min(58cqh, 68cqw / var(--count));
  line-height: 1.2;
  white-space: nowrap;
}
</style>
