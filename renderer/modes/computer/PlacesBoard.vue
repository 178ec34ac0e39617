<!-- The player's word, with a number under each letter. While a letter is asked for, its blanks can be pressed. -->
<script setup lang="ts">
import { computed } from 'vue'
import { BLANK, blanksOf } from '../../../shared/modes/computer/shape'
import { createAlphabet } from '../../../shared/letters/alphabet'
import { directionOf } from '../../../shared/letters/scripts'
import BoardLayout from '../../play/BoardLayout.vue'
import { useKeyLabel } from '../../play/key-labels'
import { useMessages } from '../../ui/shell/settings'

/** In widths of one cell, with its number. */
const TILE_HEIGHT = 1.7

const props = defineProps<{
  shape: string
  language: string
  /** What the answers show in each cell, and the word once it is known. */
  cells?: readonly string[]
  word?: readonly string[] | undefined
  asked?: string | undefined
  marked?: readonly number[]
  /** The cells that an answer got wrong. */
  slipped?: readonly number[]
}>()
const emit = defineEmits<{ toggle: [place: number] }>()
const t = useMessages()
const labelOf = useKeyLabel()

function tileAt(place: number, number: number) {
  const { shape, cells, word, asked, marked, slipped, language } = props
  const shown = cells?.[place] ?? shape.charAt(place)
  const isMarked = marked?.includes(place) ?? false
  const text = word?.[place] ?? (shown !== BLANK ? shown : isMarked && asked) ?? ''
  const state = number === 0 ? 'free' : shown !== BLANK ? 'found' : word ? 'missed' : 'open'
  const classes = [state, { slipped: slipped?.includes(place) }]
  return { place, number, isMarked, state, classes, text: text ? labelOf(text, language) : '' }
}

const words = computed(() => {
  const blanks = blanksOf(props.shape)
  return [...props.shape.matchAll(/\S+/g)].map(({ 0: word, index }) =>
    [...word].map((_, at) => tileAt(index + at, blanks.indexOf(index + at) + 1)),
  )
})
const direction = computed(() =>
  directionOf(createAlphabet({ language: props.language, accents: 'relaxed' }).keys.join('')),
)
</script>

<template>
  <BoardLayout
    class="places"
    :widths="words.map(({ length }) => length)"
    :line-height="TILE_HEIGHT"
    :direction
  >
    <div v-for="(tiles, index) in words" :key="index" class="word">
      <div v-for="tile in tiles" :key="tile.place" class="tile" :class="tile.classes">
        <button
          v-if="asked && tile.state === 'open'"
          type="button"
          class="letter"
          :aria-label="t.computer.place({ number: tile.number })"
          :aria-pressed="tile.isMarked"
          :data-asked="labelOf(asked, language)"
          @click="emit('toggle', tile.place)"
        >
          {{ tile.text }}
        </button>
        <span v-else class="letter" :lang="language" aria-hidden="true">{{ tile.text }}</span>
        <small aria-hidden="true">{{ tile.number || '' }}</small>
      </div>
    </div>
  </BoardLayout>
</template>

<style scoped>
.places {
  --largest-cell: 4.2rem;
}

.tile {
  width: var(--cell);
  height: calc(var(--cell) * var(--line-height));
  padding-inline: calc(var(--cell) * 0.05);
  text-align: center;
}

.letter {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 100%;
  min-width: 0;
  height: calc(var(--cell) * 1.15);
  min-height: 0;
  padding: 0;
  font-size: calc(var(--cell) * 0.78);
  font-weight: 700;
  line-height: 1;
}

:not(.free) > span {
  border-bottom: max(2px, 0.08em) solid var(--line);
}

button {
  border-bottom-width: max(2px, 0.08em);
  border-radius: 0.22em;
}

button[aria-pressed='true'] {
  border-color: var(--accent);
  color: var(--on-accent);
  background: var(--accent);
}

@media (hover: hover) {
  button[aria-pressed='false']:hover::before {
    content: attr(data-asked);
    opacity: 0.3;
  }
}

small {
  display: block;
  font-size: clamp(calc(var(--cell) * 0.28), 0.8rem, calc(var(--cell) * 0.45));
  line-height: 1.2;
  color: var(--soft-ink);
}

.tile.slipped span {
  border-bottom-style: dotted;
  border-color: var(--danger);
  border-radius: 0.22em 0.22em 0 0;
  color: var(--danger);
  background: var(--danger-wash);
}
</style>
