<script setup lang="ts">
import { computed } from 'vue'
import type { ShownClue } from '../../../shared/game/clue'
import { entryOf } from '../../../shared/game/round'
import type { Repeat } from '../../../shared/ipc/commands'
import { spokenOf } from '../../../shared/letters/reading'
import { statusOf } from '../../../shared/game/rounds/rounds'
import { isRight, triesOf, type TypedRound } from '../../../shared/game/rounds/typed'
import { inTurn, sayClue, type Phrase } from '../../play/screen-reader/phrases'
import LiveRegion from '../../play/screen-reader/RoundAnnouncer.vue'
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
const status = computed(() => statusOf(props.round))
const isOver = computed(() => status.value.outcome !== 'playing')
const word = computed(() => (props.isShown || isOver.value ? spellOut(props.round, t.value) : []))
const clueText = computed(() => sayClue(props.clue, !isOver.value, t.value))
const slip = computed(() => {
  const last = triesOf(props.round).findLast((text) => !isRight(props.round, text))
  return last ? sayTry(props.round, last, isOver.value, t.value) : ''
})

const news = computed(() => {
  const { round, remark, place, isShown, isHeard } = props
  if (status.value.outcome === 'won') return inTurn(remark, t.value.screenReader.goOn)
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

function read(repeat: Repeat): Phrase[] {
  if (repeat === 'readWord') return readWord()
  const { play, screenReader } = t.value
  const answers = {
    readClue: clueText.value || screenReader.noClue,
    readMisses: slip.value || screenReader.noMisses,
    readLives: props.place || play.livesLeft({ lives: status.value.livesLeft }),
  }
  return inTurn(answers[repeat])
}
</script>

<template>
  <LiveRegion :news :status="news" :read />
</template>
