<script setup lang="ts">
import { computed } from 'vue'
import type { Round } from '../../../shared/game/round'
import { dictionaryLanguageOf } from '../../../shared/lists/bundled'
import { useMessages } from '../../ui/shell/settings'
import type { Judged } from './judging'

const props = defineProps<{ judged: Judged; round: Round; hadClue: boolean }>()
const t = useMessages()

function yardstickOf({ yardstick, lists }: Judged): string {
  const { against } = t.value.coach
  const titles = t.value.listed(lists.map(({ title }) => title))
  const dictionary = dictionaryLanguageOf(props.round.rules.language)
  if (yardstick === 'dictionary' && dictionary) return against.dictionary[dictionary]
  if (yardstick === 'dictionary' || yardstick === 'frequency') return against.frequency
  return against[yardstick]({ title: titles })
}

const notes = computed(() => {
  const { judged, round, hadClue } = props
  const { notes } = t.value.coach
  const isUnlisted = !judged.isListed && judged.yardstick !== 'frequency'
  const looksAhead = judged.steps.some(
    ({ move, chance = 0, best }) => move.kind === 'letter' && best && chance > best.chance + 0.005,
  )
  return [
    yardstickOf(judged),
    isUnlisted && notes.estimated,
    hadClue && notes.clue,
    round.moves.some(({ kind }) => kind === 'hint') && notes.hint,
    looksAhead && notes.lookAhead,
  ].filter(Boolean)
})
</script>

<template>
  <p class="soft">{{ notes.join(' ') }}</p>
</template>

<style scoped>
p {
  font-size: 0.85em;
  overflow-wrap: anywhere;
}
</style>
