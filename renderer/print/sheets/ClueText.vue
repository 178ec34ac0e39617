<script setup lang="ts">
import { isPicture } from './layout'

defineProps<{ text: string }>()
</script>

<template>
  <bdi :class="{ picture: isPicture(text) }">{{ text }}</bdi>
</template>

<style scoped>
.picture {
  font-size: var(--picture, 22pt);
  line-height: 1.15;
  vertical-align: middle;
}
</style>
