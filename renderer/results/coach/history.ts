import { computed, onScopeDispose, ref, shallowRef } from 'vue'
import { choicesIn, type Choices } from '../../../shared/guesser/coach/habits'
import { roundOf, type Weighings } from '../../../shared/guesser/coach/record'
import { pointOf, type Point } from '../../../shared/guesser/coach/trend'
import { MOST_LIVES } from '../../../shared/game/round'
import type { OpenList } from '../../../shared/lists/library'
import { hintsOf, type Answer } from '../../../shared/results/events'
import { bridge } from '../../bridge'
import { judgeRound } from './judging'
import { listPlayed } from './lists'

/** The chart is drawn again, and the cache written, after this many rounds have been weighed. */
const BATCH = 10

/** What the statistics keep of a round that has been judged. */
export interface Marks {
  point: Point
  language: string
  choices: Choices
}

/** There is nothing if the language is unknown, or if the guesser had next to nothing to go by. */
async function weigh(record: Answer, list: OpenList | undefined): Promise<Weighings[string]> {
  const round = roundOf(record, list)
  if (!round) return null
  const { steps, par, yardstick } = await judgeRound(round, list)
  if (yardstick === 'frequency' || par >= MOST_LIVES) return null
  return { par, language: new Intl.Locale(round.rules.language).language, choices: choicesIn(steps) }
}

/** The latest rounds as the coach judges them. Those weighed before come at once, and the others join them, latest first. */
export function useJudgedHistory(listId: string | null) {
  const rounds = shallowRef<readonly Answer[]>([])
  const weighed = shallowRef<Weighings>({})
  const hasFailed = ref(false)
  const waiting = computed(() => rounds.value.filter(({ id }) => !(id in weighed.value)))
  let batch: Weighings = {}
  let isWanted = true

  function keepBatch(): void {
    if (Object.keys(batch).length === 0) return
    weighed.value = { ...weighed.value, ...batch }
    void bridge.addWeighings(batch)
    batch = {}
  }

  /** Goes a list at a time, so that one is held at once. */
  async function judge(): Promise<void> {
    const read = await bridge.readRoundsToJudge(listId)
    rounds.value = read.rounds
    weighed.value = read.weighed
    const latestFirst = waiting.value.toReversed()
    for (const id of new Set(latestFirst.map((record) => record.listId))) {
      const list = await listPlayed(id)
      for (const record of latestFirst.filter((each) => each.listId === id)) {
        const weighing = await weigh(record, list)
        if (!isWanted) return
        batch[record.id] = weighing
        if (Object.keys(batch).length >= BATCH) keepBatch()
      }
      keepBatch()
    }
  }

  judge().catch((error: unknown) => {
    console.error(error)
    hasFailed.value = true
  })
  onScopeDispose(() => {
    isWanted = false
    keepBatch()
  })

  return {
    hasFailed,
    /** The share of the rounds that have been weighed. */
    share: computed(() => 1 - waiting.value.length / Math.max(1, rounds.value.length)),
    marks: computed(() =>
      rounds.value.flatMap((record): Marks[] => {
        const weighing = weighed.value[record.id]
        return weighing ? [{ ...weighing, point: pointOf(record, hintsOf(record), weighing.par) }] : []
      }),
    ),
  }
}
