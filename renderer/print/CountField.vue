<script setup lang="ts">
import { ref, watchEffect } from 'vue'

const props = defineProps<{ label: string; value: number; most: number }>()
const emit = defineEmits<{ choose: [value: number] }>()
/** It is '' while the box is empty. */
const typed = ref<number | string>('')

function showValue(): void {
  typed.value = Math.min(props.value, props.most)
}

function choose(): void {
  if (typeof typed.value === 'number')
    emit('choose', Math.min(Math.max(Math.round(typed.value), 1), props.most))
}

watchEffect(showValue)
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <input v-model="typed" type="number" min="1" :max="most" @input="choose" @blur="showValue" />
  </label>
</template>
