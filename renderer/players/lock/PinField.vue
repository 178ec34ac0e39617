<script setup lang="ts">
import { MOST_PIN_DIGITS } from '../../../shared/players/lock'

defineProps<{ label: string; autofocus?: boolean }>()
const pin = defineModel<string>({ required: true })
</script>

<template>
  <label class="field">
    <span>{{ label }}</span>
    <input
      v-model="pin"
      type="password"
      inputmode="numeric"
      autocomplete="off"
      :maxlength="MOST_PIN_DIGITS + 1"
      :autofocus
    />
  </label>
</template>
