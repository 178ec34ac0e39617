<script setup lang="ts" generic="Value">
import { useId } from 'vue'

const props = defineProps<{ label: string; value: Value; options: readonly (readonly [Value, string])[] }>()
const emit = defineEmits<{ choose: [value: Value] }>()
const id = useId()

function onChange({ target }: Event): void {
  const option = target instanceof HTMLSelectElement ? props.options[target.selectedIndex] : undefined
  if (option) emit('choose', option[0])
}
</script>

<template>
  <div class="field">
    <label :for="id">{{ label }}</label>
    <select :id @change="onChange">
      <option v-for="([option, name], index) in options" :key="index" :selected="option === value">
        {{ name }}
      </option>
    </select>
    <slot />
  </div>
</template>
