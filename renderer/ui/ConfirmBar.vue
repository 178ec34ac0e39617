<script setup lang="ts">
import { onMounted, onUnmounted, useTemplateRef } from 'vue'
import { focusThrough } from './focus-through'

defineProps<{ question: string; yes: string; no: string }>()
const emit = defineEmits<{ yes: []; no: [] }>()
const safe = useTemplateRef('safe')
let bar: HTMLElement | null | undefined

onMounted(() => {
  bar = safe.value?.parentElement
  safe.value?.focus()
})
// The focus would be lost with the answer's button, so it goes to the buttons that are back in its place.
onUnmounted(() => {
  if (bar?.isConnected && document.activeElement === document.body)
    focusThrough(bar.querySelector('[autofocus]') ?? bar.querySelector('button'))
})
</script>

<template>
  <p role="alert">{{ question }}</p>
  <button type="button" class="danger" @click="emit('yes')">{{ yes }}</button>
  <button ref="safe" type="button" @click="emit('no')">{{ no }}</button>
</template>

<style scoped>
p {
  flex: 1;
  font-weight: 700;
}
</style>
