<script setup lang="ts">
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { isPicture } from './layout'

defineProps<{ text?: string | undefined; picture?: string | undefined }>()
</script>

<template>
  <span v-if="picture" class="pictured"
    ><EntryPicture :picture /><bdi v-if="text">{{ text }}</bdi></span
  >
  <bdi v-else-if="text" :class="{ picture: isPicture(text) }">{{ text }}</bdi>
</template>

<style scoped>
.pictured {
  --picture-width: calc(var(--photo, 13.5mm) * 1.18);
  --picture-height: var(--photo, 13.5mm);
  display: inline-flex;
  gap: 1.5mm;
  align-items: center;
  padding-block: 0.5mm;
  vertical-align: middle;
}

.entry-picture {
  flex: none;
}

.picture {
  font-size: var(--picture, 22pt);
  line-height: 1.15;
  vertical-align: middle;
}
</style>
