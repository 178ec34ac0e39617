import { defineStore } from 'pinia'
import { choicesIn, type Choices } from '../../../shared/guesser/coach/habits'
import { roundOf } from '../../../shared/guesser/coach/record'
import { pointOf, type Point } from '../../../shared/guesser/coach/trend'
import { MOST_LIVES } from '../../../shared/game/round'
import type { OpenList } from '../../../shared/lists/library'
import type { Answer } from '../../../shared/results/events'
import { hintsIn } from '../../../shared/modes/daily/daily'
import { judgeRound } from './judging'
import { listPlayed } from './lists'

/** What the statistics keep of a round that has been judged. */
export interface Marks {
  point: Point
  language: string
  choices: Choices
}

/** There are none if the language is unknown, or if the guesser had next to nothing to go by. */
async function marksOf(record: Answer, list: OpenList | undefined): Promise<Marks | undefined> {
  const round = roundOf(record, list)
  if (!round) return undefined
  const { steps, par, yardstick, isListed } = await judgeRound(round, list)
  const isBlind = yardstick === 'frequency' || (yardstick === 'short-list' && !isListed)
  if (isBlind || par >= MOST_LIVES) return undefined
  const { language } = new Intl.Locale(round.rules.language)
  return { point: pointOf(record, hintsIn(round), par), language, choices: choicesIn(steps) }
}

/** Judges rounds of the history, each once in a launch. */
export const useJudgedHistory = defineStore('judged-history', () => {
  const byRound = new Map<string, Marks>()

  /** Goes a list at a time, so that one is held at once. It stops as soon as `goOn` says no. */
  async function judge(records: readonly Answer[], goOn: (share: number) => boolean): Promise<Marks[]> {
    const waiting = records.filter(({ id }) => !byRound.has(id))
    let done = 0
    for (const listId of new Set(waiting.map((record) => record.listId))) {
      const list = await listPlayed(listId)
      for (const record of waiting.filter((each) => each.listId === listId)) {
        if (!goOn(done++ / waiting.length)) return []
        const marks = await marksOf(record, list)
        if (marks) byRound.set(record.id, marks)
      }
    }
    return records.flatMap(({ id }) => byRound.get(id) ?? [])
  }

  return { judge }
})
