<script setup lang="ts">
import { Star } from '@lucide/vue'
import { useSettings } from '../../ui/shell/settings'

defineProps<{ stars: number }>()
const settings = useSettings()
</script>

<template>
  <span class="star-count" role="img" :aria-label="settings.messages.covers.stars({ stars })">
    <Star />{{ stars.toLocaleString(settings.language) }}
  </span>
</template>

<style scoped>
.star-count {
  display: inline-flex;
  flex: none;
  gap: 0.2em;
  align-items: center;
  font-weight: 700;
}

.lucide {
  color: var(--star-line);
  fill: var(--star);
  stroke-width: 1.5;
}
</style>
