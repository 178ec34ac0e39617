<script setup lang="ts">
import { computed } from 'vue'
import { piecesOf } from '../../shared/letters/speech/spoken'
import { useMessages } from '../ui/shell/settings'

const props = defineProps<{
  text: string
  /** Keeps its pictures from a screen reader, which would name them and so say the word. */
  isSecret?: boolean
}>()
const t = useMessages()
const pieces = computed(() => piecesOf(props.text))
</script>

<template>
  <bdi>
    <template v-for="(piece, index) in pieces" :key="index">
      <span v-if="piece.kind === 'gap'" class="gap" role="img" :aria-label="t.play.blank" />
      <span v-else-if="piece.kind === 'picture' && isSecret" role="img" :aria-label="t.screenReader.picture">
        <span aria-hidden="true">{{ piece.text }}</span>
      </span>
      <template v-else>{{ piece.text }}</template>
    </template>
  </bdi>
</template>

<style scoped>
/* Spaces that do not break, so that a comma stays with its gap. */
.gap::before {
  content: '\a0\a0\a0\a0\a0\a0\a0\a0\a0\a0';
  text-decoration: underline 0.1em var(--accent);
  text-underline-offset: 0.12em;
}
</style>
