<script setup lang="ts">
import { computed } from 'vue'
import type { PassSummary } from '../../../shared/game/deck'
import { useMessages } from '../../ui/shell/settings'

const MISSED_NAMED = 12

const props = defineProps<{ summary: PassSummary; language: string }>()
const t = useMessages()

/** The words that are still missed, or failing those the ones that were made up for. */
const shown = computed(() => {
  const { missed, madeUp } = props.summary
  const { play } = t.value
  const heading = missed.length > 0 ? play.youMissed : madeUp.length > 0 ? play.madeUp : play.noneMissed
  return { heading, words: (missed.length > 0 ? missed : madeUp).map(({ entry }) => entry.word) }
})
</script>

<template>
  <p class="soft summary">
    {{ t.play.playedThrough }} {{ shown.heading }}
    <bdi :lang="language">{{ shown.words.slice(0, MISSED_NAMED).join(', ') }}</bdi>
    {{ shown.words.length > MISSED_NAMED ? t.files.more({ rest: shown.words.length - MISSED_NAMED }) : '' }}
  </p>
</template>

<style scoped>
.summary {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-size: 0.9em;
}
</style>
