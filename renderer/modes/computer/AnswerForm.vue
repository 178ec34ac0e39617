<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useMessages } from '../../ui/shell/settings'
import { useFocusOn } from './focus'

defineProps<{ hasMarks: boolean; problem: string }>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ enter: []; no: [] }>()
const t = useMessages()
const field = useTemplateRef('field')
useFocusOn(() => field.value)

defineExpose({ focus: () => field.value?.focus() })
</script>

<template>
  <form class="desk-form" @submit.prevent="emit('enter')">
    <p :class="problem ? 'problem' : 'soft'">{{ problem || t.computer.how }}</p>
    <div class="row">
      <label>
        <span class="soft">{{ t.computer.places }}</span>
        <input
          ref="field"
          v-model="text"
          :aria-invalid="problem !== ''"
          aria-describedby="arrival"
          inputmode="numeric"
          autocomplete="off"
          virtualkeyboardpolicy="manual"
        />
      </label>
      <button
        type="button"
        :class="{ primary: hasMarks }"
        :disabled="!hasMarks"
        @mousedown.prevent
        @click="emit('enter')"
      >
        {{ t.computer.yes }}<CornerDownLeft :class="{ unseen: !hasMarks }" aria-hidden="true" />
      </button>
      <button type="button" :class="{ primary: !text.trim() }" @mousedown.prevent @click="emit('no')">
        {{ t.computer.no }}<CornerDownLeft :class="{ unseen: text.trim() }" aria-hidden="true" />
      </button>
      <slot />
    </div>
  </form>
</template>

<style scoped src="./form.css"></style>

<style scoped>
input {
  width: 6em;
}

/* The buttons keep their size as Enter passes from one to the other. */
button {
  min-width: 6.5em;
  font-weight: 700;
}

.unseen {
  visibility: hidden;
}
</style>
