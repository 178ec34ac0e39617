<script setup lang="ts">
import { computed } from 'vue'
import { coverOf } from '../../shared/lists/covers'
import type { ListSummary } from '../../shared/lists/library'
import EntryPicture from '../ui/media/EntryPicture.vue'

const props = defineProps<{ list: ListSummary }>()
const cover = computed(() => coverOf(props.list))
</script>

<template>
  <span
    class="cover"
    aria-hidden="true"
    :data-picture="list.picture ? undefined : cover.picture"
    :style="{ '--hue': cover.hue }"
  >
    <EntryPicture v-if="list.picture" :picture="list.picture" />
  </span>
</template>

<style scoped>
.cover {
  --picture-width: 1.54em;
  --picture-height: 1.54em;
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

.cover[data-picture]::before {
  content: attr(data-picture);
}
</style>
