<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { RoundView } from '../../shared/engine/round'
import { capitalOf } from '../../shared/letters/alphabet'
import { directionOf } from '../../shared/letters/scripts'
import { useMessages } from '../shell/settings'
import { jolt } from './jolt'

const props = defineProps<{ keys: string[]; language: string; view?: RoundView }>()
const emit = defineEmits<{ press: [key: string] }>()
const t = useMessages()
const group = useTemplateRef('group')

const labels = computed(() => props.keys.map((key) => capitalOf(key, props.language)))
const rows = computed(() => Math.max(2, Math.ceil(Math.sqrt(props.keys.length / 7))))
const grid = computed(() => ({
  '--rows': rows.value,
  '--columns': Math.ceil(props.keys.length / rows.value),
}))
const stateOf = (key: string) =>
  props.view?.hits.includes(key) ? 'right' : props.view?.misses.includes(key) ? 'wrong' : undefined
const describe = (state?: 'right' | 'wrong') => state && t.value.play[state]

defineExpose({ nudge: (key: string) => jolt(group.value?.children[props.keys.indexOf(key)], 'nudge') })
</script>

<template>
  <div
    ref="group"
    class="keys"
    role="group"
    :aria-label="t.play.keyboard"
    :dir="directionOf(keys.join(''))"
    :style="grid"
  >
    <button
      v-for="(key, index) in keys"
      :key="key"
      v-memo="[stateOf(key), language, t]"
      type="button"
      :class="stateOf(key)"
      :lang="language"
      :aria-description="describe(stateOf(key))"
      @click="emit('press', key)"
    >
      {{ labels[index] }}
    </button>
  </div>
</template>

<style scoped>
.keys {
  --height: min(var(--tallest-key, 3.5rem), max(11vh, 2rem), 8.6rem / var(--rows));
  --gap: calc(var(--height) * 0.12);
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
  justify-content: center;
  width: min(100%, var(--columns) * var(--height) * 1.2);
  margin-inline: auto;
}

button {
  width: calc(100% / var(--columns) - var(--gap));
  min-width: 0;
  height: var(--height);
  min-height: 0;
  padding: 0;
  contain: size layout;
  border-bottom-width: 0.22rem;
  border-radius: 0.42em;
  font-size: calc(var(--height) * 0.46);
  font-weight: 700;
}

button.right {
  border-color: var(--accent);
  color: var(--on-accent);
  background: var(--accent);
}

button.wrong {
  position: relative;
  border-color: transparent;
  font-weight: 400;
  color: var(--soft-ink);
  background: var(--shade);
}

/* A stroke through the letter would make another letter of it: O would read as Ø. */
.wrong::after {
  position: absolute;
  top: 0;
  right: 0.15em;
  font-size: 0.8em;
  font-weight: 700;
  line-height: 0.9;
  color: var(--danger);
  content: '×' / '';
}

@media (forced-colors: active) {
  button.right {
    color: HighlightText;
    background: Highlight;
    forced-color-adjust: none;
  }
}
</style>
