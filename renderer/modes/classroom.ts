import { defineStore } from 'pinia'
import { computed } from 'vue'
import { standingsOf, tallyOf, undo as undone } from '../../shared/modes/classroom'
import { withPlayed } from '../../shared/progress/practice'
import { useDealer } from '../game/dealer'
import { useMoves } from '../game/moves'
import { useGame } from '../game/store'
import { useDecks } from '../library/decks'

/** The classroom match, if one is being played, and the teacher's controls. */
export const useClassroom = defineStore('classroom', () => {
  const [game, dealer, decks, moves] = [useGame(), useDealer(), useDecks(), useMoves()]
  const match = computed(() => (game.mode.kind === 'classroom' ? game.mode : undefined))
  const tally = computed(() => tallyOf(match.value?.past ?? []))
  const standings = computed(
    () => match.value && game.round && standingsOf(match.value, game.round, tally.value),
  )
  const isLastWord = computed(() => (standings.value?.word ?? 0) >= (match.value?.words ?? Infinity))
  const before = computed(() => match.value && game.play && undone(match.value, game.play))

  function end(): void {
    if (match.value) game.change({ mode: { ...match.value, ended: true } })
  }

  /** Goes on from a word, finished or not. Points that it has earned stay. */
  function goOn(): void {
    const { play } = game
    if (!match.value || !play) return
    if (isLastWord.value && !game.isPlaying) return end()
    dealer.dealWord({ ...match.value, past: [...match.value.past, play] })
  }

  async function skip(): Promise<void> {
    await dealer.ready()
    const { play } = game
    if (play?.list) decks.advance(play.list.id, (progress) => withPlayed(progress, play.round.secret))
    goOn()
  }

  function undo(): void {
    if (before.value) game.change(before.value)
    moves.feedback = undefined
  }

  return {
    match,
    standings,
    isLastWord,
    canUndo: computed(() => Boolean(before.value)),
    end,
    goOn,
    skip,
    undo,
  }
})
