import { defineStore } from 'pinia'
import { computed } from 'vue'
import { hasClue } from '../../shared/game/clue'
import { viewOf, type Move } from '../../shared/game/round'
import type { Input } from '../../shared/game/rounds/round-kind'
import { useSession } from '../game/store'
import { useSettings } from '../ui/shell/settings'
import { clueOnScreen } from './clues'

/** The round in hand as it is drawn, when it is one of letters. */
export const useLettersRound = defineStore('letters', () => {
  const session = useSession()
  const settings = useSettings()
  const round = computed(() => {
    const { play } = session.value
    return play?.round.kind === 'letters' ? play.round : undefined
  })
  const hasMove = (kind: Move['kind']): boolean =>
    round.value?.moves.some((move) => move.kind === kind) ?? false
  const clue = computed(() => (round.value ? clueOnScreen(round.value) : {}))
  const clueState = computed(() => {
    if (!hasClue(clue.value) || settings.chosen.clue === 'never') return 'none'
    return settings.chosen.clue === 'always' || hasMove('show-clue') || !session.isPlaying
      ? 'shown'
      : 'offered'
  })
  const send = (input: Input): Promise<void> => session.dispatch({ kind: 'input', input })

  return {
    round,
    view: computed(() => round.value && viewOf(round.value)),
    clue,
    clueState,
    isTimeUp: computed(() => hasMove('time-up')),
    send,
    guess: (text: string) => send({ kind: 'letter', text }),
  }
})
