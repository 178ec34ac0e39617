<script setup lang="ts">
defineProps<{ word: string; language: string }>()
</script>

<template>
  <bdi class="big-word" :lang="language" :style="{ '--letters': word.length }">{{ word }}</bdi>
</template>

<style scoped>
.big-word {
  min-width: 0;
  font-size: clamp(1.1rem, 125cqw / var(--letters), var(--largest-word, 3.4rem));
  font-weight: 700;
  letter-spacing: 0.04em;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
