<script setup lang="ts">
import { ArrowLeftRight, Check, ChevronUp, EqualNot, X } from '@lucide/vue'
import { computed } from 'vue'
import { directionOf } from '../../../shared/letters/scripts'
import { formsOf, type TypedRound } from '../../../shared/game/rounds/typed'
import { lineUp } from '../../../shared/letters/line-up'
import { useMessages } from '../../ui/shell/settings'
import { sayTry } from './announcements'

const ICONS = { right: Check, missing: ChevronUp, extra: X, swapped: ArrowLeftRight, wrong: EqualNot }

/** Until the word is shown, only the places of the slips are. */
const props = defineProps<{ round: TypedRound; text: string; showsWord: boolean }>()
const t = useMessages()
const pairs = computed(() => lineUp(props.text, formsOf(props.round), props.round.rules))
const slips = computed(() => new Set(pairs.value.flatMap(({ mark }) => (mark === 'right' ? [] : mark))))

const visible = (text: string): string => text.replace(/\s/, '␣')
</script>

<template>
  <div class="line-up" :style="{ '--pairs': pairs.length }">
    <p class="screen-reader-only">{{ sayTry(round, text, showsWord, t) }}</p>
    <div class="pairs" aria-hidden="true" :lang="round.rules.language" :dir="directionOf(round.secret)">
      <span v-for="({ mark, typed, wanted }, place) in pairs" :key="place" class="pair" :class="mark">
        <span v-if="showsWord" class="wanted">{{ visible(wanted) }}</span>
        <span class="typed">{{ visible(typed) }}</span>
        <component :is="ICONS[mark]" />
      </span>
    </div>
    <p class="legend" aria-hidden="true">
      <span v-for="mark in slips" :key="mark"
        ><component :is="ICONS[mark]" />{{ t.spelling.marks[mark] }}</span
      >
    </p>
  </div>
</template>

<style scoped>
.line-up {
  position: relative;
  width: 100%;
  container-type: inline-size;
}

.pairs {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1em;
  justify-content: center;
  font-size: clamp(0.9rem, 72cqw / var(--pairs), 1.6rem);
  line-height: 1.25;
}

.pair {
  display: grid;
  justify-items: center;
  color: var(--danger);
}

.pair > span {
  box-sizing: content-box;
  min-width: 1.05em;
  height: 1.25em;
  text-align: center;
}

.wanted {
  font-weight: 700;
  color: var(--ink);
}

.typed {
  border: 0.07em solid;
  border-radius: 0.25em;
  background: var(--danger-wash);
}

.pair .lucide {
  font-size: 0.5em;
  stroke-width: 3;
}

.right {
  color: var(--accent);
}

.right .typed {
  border-color: var(--faint-line);
  color: var(--ink);
  background: var(--card);
}

.missing .typed {
  border-style: dashed;
  background: none;
}

.legend,
.legend span {
  display: flex;
  gap: 0.2em;
  align-items: center;
}

.legend {
  flex-wrap: wrap;
  gap: 0 1em;
  justify-content: center;
  font-size: 0.85rem;
  color: var(--danger);
}
</style>
