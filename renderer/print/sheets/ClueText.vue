<script setup lang="ts">
import { computed } from 'vue'

const props = defineProps<{ text: string }>()
const isPicture = computed(() => /^[^\p{L}\p{N}_]{1,23}$/u.test(props.text))
</script>

<template>
  <bdi :class="{ picture: isPicture }">{{ text }}</bdi>
</template>

<style scoped>
.picture {
  font-size: var(--picture, 22pt);
  line-height: 1.15;
  vertical-align: middle;
}
</style>
