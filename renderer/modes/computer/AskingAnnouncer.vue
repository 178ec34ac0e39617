<script setup lang="ts">
import { computed } from 'vue'
import { BLANK } from '../../../shared/modes/computer/shape'
import type { Repeat } from '../../../shared/ipc/commands'
import { capitalOf } from '../../../shared/letters/alphabet'
import { cellsOf, type AskedRound } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { inTurn, listed, nameOfSign, type Phrase } from '../../play/screen-reader/phrases'
import LiveRegion from '../../play/screen-reader/RoundAnnouncer.vue'
import { useMessages } from '../../ui/shell/settings'
import type { Speech } from './dialogue'

const props = defineProps<{
  round: AskedRound
  /** Absent while the computer is thinking. */
  speech: Speech | undefined
  weighing: string
  /** What has come of a press or a key that was not yet an answer. */
  remark: string
  /** What else can be pressed. */
  offer: string
  /** The word that has been found. */
  word: string | undefined
}>()
const t = useMessages()
const letter = (key: string): Phrase => {
  const lang = props.round.rules.language
  return { text: capitalOf(key, lang), lang }
}

const board = computed(() =>
  listed(
    cellsOf(props.round).map((cell) => {
      const name = cell === BLANK ? t.value.play.blank : nameOfSign(cell, t.value)
      return name ? { text: name } : letter(cell)
    }),
  ),
)
const lives = computed(() => t.value.play.livesLeft({ lives: statusOf(props.round).livesLeft }))

const status = computed((): Phrase[] => {
  const { round, speech, weighing, offer, word } = props
  if (!speech) return []
  const { lead, heading, lines } = speech
  const found = word ? [{ text: word, lang: round.rules.language }] : ''
  if (statusOf(round).outcome !== 'playing') return inTurn(heading, found, ...lines, offer)
  const how = round.moves.length === 0 ? t.value.computer.howToType : ''
  return inTurn(lead, heading, ...lines, how, board.value, lives.value, weighing, offer)
})

function read(repeat: Repeat): Phrase[] {
  const { round, speech, weighing } = props
  const { screenReader } = t.value
  const misses = round.moves.flatMap(({ key, places }) => (places.length > 0 ? [] : letter(key)))
  return {
    readWord: board.value,
    readClue: inTurn(speech?.heading ?? t.value.computer.thinking, ...(speech?.lines ?? []), weighing),
    readMisses:
      misses.length > 0
        ? [{ text: `${screenReader.misses} ` }, ...listed(misses)]
        : inTurn(screenReader.noMisses),
    readLives: inTurn(lives.value),
  }[repeat]
}
</script>

<template>
  <LiveRegion :news="remark ? inTurn(remark) : status" :status :read />
</template>
