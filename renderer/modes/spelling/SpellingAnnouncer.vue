<script setup lang="ts">
import { computed } from 'vue'
import type { ShownClue } from '../../../shared/game/clue'
import { entryOf } from '../../../shared/game/round'
import type { Reading } from '../../../shared/ipc/commands'
import { spokenOf } from '../../../shared/letters/reading'
import { standingOf } from '../../../shared/game/rounds/rounds'
import { isRight, triesOf, type TypedRound } from '../../../shared/game/rounds/typed'
import { inTurn, sayClue, type Phrase } from '../../play/screen-reader/phrases'
import ReaderVoice from '../../play/screen-reader/LiveRegion.vue'
import { useMessages } from '../../ui/shell/settings'
import { useVoice } from '../../game/voice/store'
import { sayTry, spellOut } from './announcements'

const props = defineProps<{
  round: TypedRound
  clue: ShownClue
  remark: string
  /** How far a test has come. Outside one it is empty. */
  place: string
  isShown: boolean
  isHeard: boolean
}>()
const t = useMessages()
const voice = useVoice()
const standing = computed(() => standingOf(props.round))
const isOver = computed(() => standing.value.outcome !== 'playing')
const word = computed(() => (props.isShown || isOver.value ? spellOut(props.round, t.value) : []))
const clueText = computed(() => sayClue(props.clue, !isOver.value, t.value))
const slip = computed(() => {
  const last = triesOf(props.round).findLast((text) => !isRight(props.round, text))
  return last ? sayTry(props.round, last, isOver.value, t.value) : ''
})

const news = computed(() => {
  const { round, remark, place, isShown, isHeard } = props
  if (standing.value.outcome === 'won') return inTurn(remark, t.value.screenReader.goOn)
  if (round.moves.length > 0) return inTurn(isShown ? '' : slip.value, remark, word.value)
  // The first key covers the word, and a long speech would run over the typing.
  return isShown || isHeard ? inTurn(place, remark, word.value, clueText.value) : inTurn(remark)
})

function readWord(): Phrase[] {
  if (word.value.length > 0) return word.value
  if (!props.isHeard) return inTurn(t.value.spelling.covered)
  voice.say(spokenOf(entryOf(props.round)), props.round.rules.language)
  return []
}

function read(reading: Reading): Phrase[] {
  if (reading === 'readWord') return readWord()
  const { play, screenReader } = t.value
  const answers = {
    readClue: clueText.value || screenReader.noClue,
    readMisses: slip.value || screenReader.noMisses,
    readLives: props.place || play.livesLeft(standing.value.livesLeft),
  }
  return inTurn(answers[reading])
}
</script>

<template>
  <ReaderVoice :news :standing="news" :read />
</template>
