<script setup lang="ts">
import { computed } from 'vue'
import { useMessages } from '../settings/store'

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
.gap {
  display: inline-block;
  width: 2.6em;
  margin-inline: 0.1em;
  border-bottom: 0.1em solid var(--accent);
  vertical-align: -0.12em;
}
</style>
