<script setup lang="ts">
import { computed } from 'vue'
import type { PassSummary } from '../../../shared/progress/deck'
import { useMessages } from '../../shell/settings'

const MISSED_NAMED = 12

const props = defineProps<{ summary: PassSummary; language: string }>()
const t = useMessages()
const missed = computed(() => props.summary.missed.map(({ entry }) => entry.word))
</script>

<template>
  <p class="soft summary">
    {{ t.play.playedThrough }} {{ missed.length > 0 ? t.play.youMissed : t.play.noneMissed }}
    <bdi :lang="language">{{ missed.slice(0, MISSED_NAMED).join(', ') }}</bdi>
    {{ missed.length > MISSED_NAMED ? t.files.more(missed.length - MISSED_NAMED) : '' }}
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
