<script setup lang="ts">
import { computed } from 'vue'
import { useMessages } from '../shell/settings'

const props = defineProps<{ text: string }>()
const t = useMessages()
const parts = computed(() => props.text.split(/_{3,}/))
</script>

<template>
  <bdi>
    <template v-for="(part, index) in parts" :key="index">
      <span v-if="index > 0" class="gap" role="img" :aria-label="t.play.blank" />{{ part }}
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
