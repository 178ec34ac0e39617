import { shallowRef, watch, type ShallowRef } from 'vue'
import { inCells } from '../../../shared/modes/computer/told'
import type { Board } from '../../../shared/game/fitting'
import { graphemesOf } from '../../../shared/letters/graphemes'
import { askedBoardOf, type AskedRound } from '../../../shared/game/rounds/asked'
import { statusOf } from '../../../shared/game/rounds/rounds'
import {
  owedKey,
  taughtWordsFor,
  type AskedPlay,
  type Computer,
} from '../../../shared/modes/computer/computer'
import { createGuesser, type Judgement } from '../../../shared/guesser/guesser'
import { useGuesser } from '../../game/guesser/store'

/** What the computer has made of a game. Once it has been told the word, the judgement is of that word. */
export interface Thought extends Judgement {
  mode: Computer
  round: AskedRound
}

function boardFor({ told }: Computer, round: AskedRound): Board {
  const board = askedBoardOf(round)
  if (told === undefined) return board
  return { ...board, shown: inCells(told, round) ?? graphemesOf(told), tried: new Set() }
}

/** The latest thought. Until the guesser's thread has replied, it is of the game as it was before. */
export function useThought(mode: () => Computer, play: () => AskedPlay): ShallowRef<Thought | undefined> {
  const guesser = useGuesser()
  const thought = shallowRef<Thought>()

  async function think(mode: Computer, round: AskedRound): Promise<Thought> {
    const board = boardFor(mode, round)
    const remembered = taughtWordsFor(mode, round)
    const judgement = await guesser
      .judge(board, { remembered, hasForms: true, livesLeft: statusOf(round).livesLeft })
      // Without its thread it still plays, by letter frequency, and says so.
      .catch(() => createGuesser({ spelling: round.rules, remembered }).judge(board))
    return { ...judgement, best: owedKey(mode, round) ?? judgement.best, mode, round }
  }

  watch(
    [mode, () => play().round],
    async ([asked, round]) => {
      const next = await think(asked, round)
      if (asked === mode() && round === play().round) thought.value = next
    },
    { immediate: true },
  )
  return thought
}
