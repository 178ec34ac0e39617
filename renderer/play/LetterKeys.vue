<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { RoundView } from '../../shared/game/round'
import type { Spelling } from '../../shared/letters/alphabet'
import { keyRows } from '../../shared/letters/key-rows'
import { directionOf, scriptFor } from '../../shared/letters/scripts'
import { useMessages, useSettings } from '../ui/shell/settings'
import { spacingOf } from './board-layout'
import { bounce } from './motion'
import { useKeyLabel } from './key-labels'

const props = defineProps<Spelling & { keys: string[]; view?: RoundView; label?: (key: string) => string }>()
const emit = defineEmits<{ press: [key: string] }>()
const settings = useSettings()
const t = useMessages()
const labelOf = useKeyLabel()
const keyboard = useTemplateRef('keyboard')

const rows = computed(() =>
  keyRows(props.keys, {
    spelling: { language: props.language, accents: props.accents },
    order: settings.chosen.keyOrder,
    homeLanguage: settings.ownLanguage,
  }),
)
/** Tamil and its like have broad letters, and signs that stand on both sides of one. */
const isBroad = computed(() => (scriptFor(props.keys[0] ?? '').joinedAt ?? 1) < 0.8)
const grid = computed(() => ({
  '--rows': rows.value.length,
  // A table of kana or a keyboard with vowel signs takes more room where the window has it.
  '--room': rows.value.length > 3 ? 'clamp(8.6rem, 27vh, 14rem)' : undefined,
  '--columns': Math.max(...rows.value.map((row) => row.reduce((sum, group) => sum + (group.length || 1), 0))),
}))
const isCaseless = computed(() => !/\p{Ll}/u.test(props.keys[0] ?? ''))
const labels = computed(
  () => new Map(props.keys.map((key) => [key, labelOf(props.label?.(key) ?? key, props.language)])),
)
const stateOf = (key: string) =>
  props.view?.hits.includes(key) ? 'right' : props.view?.misses.includes(key) ? 'wrong' : undefined

/** The state is part of the name, since Orca says a description in place of a name of one letter. */
function nameOf(key: string): string | undefined {
  const state = stateOf(key)
  return state && `${labels.value.get(key)}, ${t.value.play[state]}`
}

function nudge(key: string): void {
  bounce(keyboard.value?.querySelectorAll('button')[rows.value.flat(2).indexOf(key)])
}

defineExpose({ nudge })
</script>

<template>
  <div
    ref="keyboard"
    class="keys"
    :class="[settings.chosen.letterCase, { caseless: isCaseless, broad: isBroad }]"
    role="group"
    :aria-label="t.play.keyboard"
    :dir="directionOf(keys.join(''))"
    :style="grid"
  >
    <div v-for="(row, index) in rows" :key="index" class="key-row">
      <template v-for="(group, column) in row" :key="group[0] ?? column">
        <span v-if="group.length === 0" class="gap" />
        <button
          v-for="(key, place) in group"
          :key="key"
          :style="isBroad ? { '--spacing': spacingOf(labels.get(key) ?? key) } : undefined"
          type="button"
          :class="[stateOf(key), { accented: place > 0 }]"
          :lang="language"
          :aria-label="nameOf(key)"
          @click="emit('press', key)"
        >
          {{ labels.get(key) }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.keys {
  --height: min(var(--tallest-key, 3.5rem), max(11vh, 2rem), var(--room, 8.6rem) / var(--rows));
  --gap: calc(var(--height) * 0.12);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
  width: min(100%, var(--columns) * var(--height) * var(--aspect, 1.2));
  margin-inline: auto;
}

.key-row {
  display: flex;
  gap: var(--gap);
  justify-content: center;
}

button,
.gap {
  width: calc(100% / var(--columns) - var(--gap));
}

button {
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

.lower button,
.caseless button {
  font-size: calc(var(--height) * 0.54);
}

.broad {
  --aspect: 1.55;
  container-type: inline-size;
}

.broad button {
  font-size: min(var(--height) * 0.5, 80cqw / var(--columns) / (var(--spacing) + 0.5));
}

/* An accented key is joined to its plain letter, so that the alphabet still stands out. */
.accented {
  margin-inline-start: calc(-1 * var(--gap));
  border-inline-start-color: var(--faint-line);
  border-start-start-radius: 0;
  border-end-start-radius: 0;
  font-weight: 400;
}

button:has(+ .accented) {
  border-inline-end: none;
  border-start-end-radius: 0;
  border-end-end-radius: 0;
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
