import { defineStore } from 'pinia'
import type { Board } from '../../shared/engine/fitting'
import type { Round } from '../../shared/engine/round'
import type { Spelling } from '../../shared/letters/alphabet'
import { dictionaryOf } from '../../shared/library/bundled'
import type { PackedList } from '../../shared/library/packed-list'
import { useFixedLists } from '../session/fixed-lists'
import type { Answers, Question } from './protocol'
import { startThread, type Ask } from './thread'

/** What to judge against. With neither, it is the language's dictionary, or else plain letter frequency. */
export interface Against {
  /** The lists that the secret is expected in, in place of the dictionary. */
  lists?: readonly PackedList[]
  /** Words that the player has taught the guesser. */
  remembered?: readonly string[]
}

/**
 * The guesser, on a thread of its own so that it never holds up a frame. The thread and a language's words load
 * with the first question. Pass plain values: Vue's proxies cannot cross to it.
 */
export const useGuesser = defineStore('guesser', () => {
  const fixedLists = useFixedLists()
  let thread: Ask | undefined

  async function ask<Asked extends Question>(
    question: Asked,
    { language, accents }: Spelling,
    { lists = [], remembered = [] }: Against = {},
  ): Promise<Answers[Asked['kind']]> {
    thread ??= startThread()
    const id = dictionaryOf(language)
    const dictionary = id === undefined ? undefined : await fixedLists.read(id)
    const setup = {
      spelling: { language, accents },
      dictionary,
      lists: [...lists],
      remembered: [...remembered],
    }
    return thread(question, setup)
  }

  return {
    /** How many words fit a board, the chance of each key, and the key to ask for. */
    judge: (board: Board, against?: Against & { livesLeft?: number }) =>
      ask({ kind: 'judge', board, livesLeft: against?.livesLeft }, board.spelling, against),
    /** The same for the board before each guess of a round. */
    judgeMoves: (round: Round, against?: Against) => ask({ kind: 'moves', round }, round.rules, against),
    /** The guesser's misses on a word. */
    par: (word: string, spelling: Spelling, against?: Against) =>
      ask({ kind: 'par', word }, spelling, against),
  }
})
