<script setup lang="ts">
import { computed } from 'vue'
import { coverOf } from '../../shared/lists/covers'
import type { ListSummary } from '../../shared/lists/library'

const props = defineProps<{ list: ListSummary }>()
const cover = computed(() => coverOf(props.list))
</script>

<template>
  <span class="cover" aria-hidden="true" :data-picture="cover.picture" :style="{ '--hue': cover.hue }" />
</template>

<style scoped>
.cover {
  display: grid;
  flex: none;
  place-content: center;
  width: 1.7em;
  min-height: 1.7em;
  contain: strict;
  border-radius: 0.28em;
  line-height: 1;
  background: light-dark(oklch(0.88 0.09 var(--hue)), oklch(0.5 0.085 var(--hue)));
}

.cover::before {
  content: attr(data-picture);
}
</style>
