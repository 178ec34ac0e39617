import { defineStore } from 'pinia'
import type { Board } from '../../../shared/game/fitting'
import type { Round } from '../../../shared/game/round'
import type { EvilTerms } from '../../../shared/guesser/par'
import type { Spelling } from '../../../shared/letters/alphabet'
import { dictionaryOf } from '../../../shared/lists/bundled'
import type { PackedList } from '../../../shared/lists/packed-list'
import { useFixedLists } from '../fixed-lists'
import type { Answers, Question, Setup } from './protocol'
import { startThread, type Thread } from './thread'

/** An idle thread is kept this long, and then gives its memory back. */
const LINGER_MS = 60_000

/** What to judge against. With neither, it is the language's dictionary, or else plain letter frequency. */
export interface JudgedAgainst {
  /** The lists that the secret is expected in, in place of the dictionary. */
  lists?: readonly PackedList[]
  /** Words that the player has taught the guesser. */
  remembered?: readonly string[]
  /** Whether the secret may be a plural or a verb form, as it may when a player thinks of it. */
  hasForms?: boolean
}

/**
 * The guesser, on a thread of its own so that it never holds up a frame. The thread and a language's words load
 * with the first question. Pass plain values: Vue's proxies cannot cross to it.
 */
export const useGuesser = defineStore('guesser', () => {
  const fixedLists = useFixedLists()
  let thread: Thread | undefined
  let unanswered = 0
  let linger: number | undefined

  async function askThread<Asked extends Question>(question: Asked, setup: Setup) {
    clearTimeout(linger)
    unanswered++
    try {
      return await (thread ??= startThread()).ask(question, setup)
    } finally {
      if (--unanswered === 0) linger = window.setTimeout(stopThread, LINGER_MS)
    }
  }

  function stopThread(): void {
    thread?.stop()
    thread = undefined
  }

  async function ask<Asked extends Question>(
    question: Asked,
    { language, accents }: Spelling,
    { lists = [], remembered = [], hasForms = false }: JudgedAgainst = {},
  ): Promise<Answers[Asked['kind']]> {
    const id = dictionaryOf(language)
    const dictionary = id === undefined ? undefined : await fixedLists.read(id)
    const setup = {
      spelling: { language, accents },
      dictionary,
      lists: [...lists],
      remembered: [...remembered],
      hasForms,
    }
    return askThread(question, setup)
  }

  return {
    /** How many words fit a board, the chance of each key, and the key to ask for. */
    judge: (board: Board, against?: JudgedAgainst & { livesLeft?: number }) =>
      ask({ kind: 'judge', board, livesLeft: against?.livesLeft }, board.spelling, against),
    /** A round, guess by guess. */
    review: (round: Round, against?: JudgedAgainst) => ask({ kind: 'review', round }, round.rules, against),
    /** The guesser's misses on a word, or against Evil when that dodges among the lists' words of its shape. */
    par: (word: string, spelling: Spelling, against?: JudgedAgainst & { evil?: EvilTerms | undefined }) =>
      ask({ kind: 'par', word, evil: against?.evil }, spelling, against),
  }
})
