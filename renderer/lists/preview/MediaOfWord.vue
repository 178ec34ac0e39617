<script setup lang="ts">
import type { LineWord } from '../../../shared/import/verdict'
import MovableMedium from './MovableMedium.vue'

defineProps<{ word: LineWord }>()
</script>

<template>
  <MovableMedium v-if="word.picture" :medium="{ kind: 'picture', name: word.picture }" :word />
  <MovableMedium v-if="word.sound" :medium="{ kind: 'sound', name: word.sound }" :word />
</template>
