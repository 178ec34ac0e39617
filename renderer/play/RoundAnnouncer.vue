<script setup lang="ts">
import { computed } from 'vue'
import type { Round, RoundView } from '../../shared/game/round'
import type { Repeat } from '../../shared/ipc/commands'
import type { Messages } from '../../shared/locales/messages'
import type { Feedback } from '../../shared/game/session/effects'
import { inTurn, sayClue, type Phrase } from './screen-reader/phrases'
import LiveRegion from './screen-reader/RoundAnnouncer.vue'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import { useShortcutKeys } from '../ui/shell/shortcuts'
import { sayBoard, sayMisses, sayResult } from './announcements'
import { useLetters } from './letters-round'

const props = defineProps<{ round: Round; view: RoundView; words: Messages['play'] }>()
const session = useSession()
const letters = useLetters()
const t = useMessages()
const keysOf = useShortcutKeys()

const clue = computed(() => {
  if (letters.clueState === 'offered')
    return t.value.screenReader.clueOffered({ keys: keysOf('showClue').join('+') })
  return letters.clueState === 'shown' ? sayClue(letters.clue, session.isPlaying, t.value) : ''
})

function tell(feedback: Feedback | undefined): Phrase[] {
  const result = sayResult(feedback, props.round, props.view, props.words)
  if (feedback?.kind === 'refused') return result
  if (!session.isPlaying) return inTurn(result, t.value.screenReader.goOn)
  if (feedback && props.round.moves.at(-1)?.kind === 'show-clue') return inTurn(clue.value)
  return feedback ? result : inTurn(result, clue.value)
}

function read(repeat: Repeat): Phrase[] {
  const { round, view, words } = props
  const { screenReader } = t.value
  const misses = sayMisses(round, view)
  const seconds = session.value.play?.secondsLeft
  return {
    readWord: session.isPlaying ? sayBoard(round, view, words) : tell(undefined),
    readClue: inTurn(clue.value || screenReader.noClue),
    readMisses:
      misses.length > 0 ? [{ text: `${screenReader.misses} ` }, ...misses] : inTurn(screenReader.noMisses),
    readLives: inTurn(
      words.livesLeft({ lives: view.livesLeft }),
      seconds ? screenReader.secondsLeft({ seconds }) : '',
    ),
  }[repeat]
}
</script>

<template>
  <LiveRegion :news="tell(session.feedback)" :status="tell(undefined)" :read />
</template>
