<script setup lang="ts">
import { computed } from 'vue'
import { explainPar } from '../../../shared/locales/explain'
import type { Verdict } from '../../../shared/guesser/coach/verdict'
import { viewOf, type Round } from '../../../shared/game/round'
import FigureTiles, { type Tile } from '../../ui/FigureTiles.vue'
import { useMessages } from '../../ui/shell/settings'
import { useFigures } from './figures'

const props = defineProps<{ round: Round; verdict: Verdict | undefined; par: number }>()
const t = useMessages()
const { rounded, signed } = useFigures()

const tiles = computed(() => {
  const { coach, statistics } = t.value
  const { round, verdict, par } = props
  const { outcome, livesLeft } = viewOf(round)
  const misses = round.rules.lives - livesLeft
  const all: Tile[] = [
    [coach.misses, String(misses), outcome === 'won' ? explainPar(misses - par, t.value) : statistics.lost],
    [coach.par, String(par), coach.aboutPar],
  ]
  if (verdict) all.push([coach.skill, rounded(verdict.skill), coach.aboutSkill])
  if (verdict && verdict.fortune !== 'evil') all.push([coach.luck, signed(verdict.luck), coach.aboutLuck])
  return all
})
</script>

<template>
  <FigureTiles :tiles />
</template>
