<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

defineProps<{ question: string; yes: string; no: string }>()
const emit = defineEmits<{ yes: []; no: [] }>()
const safe = useTemplateRef('safe')
onMounted(() => safe.value?.focus())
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
