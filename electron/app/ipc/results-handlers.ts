import { app } from 'electron'
import { roundsToJudge } from '../../../shared/guesser/coach/record'
import { happeningNow } from '../../../shared/results/events'
import { progressIn } from '../../../shared/results/progress'
import { statisticsOf } from '../../../shared/results/statistics'
import { latestReset, seenIn } from '../../../shared/results/timeline'
import { addWeighings, readWeighings } from '../../storage/results/weighings'
import type { Storage } from '../../storage/storage'
import type { FileDialogs } from './file-dialogs'
import type { Handlers } from './serve'

/** Requests that add to the current player's log, or ask what it comes to. An addition is answered once it is written. */
export function resultsHandlers(storage: Storage, dialogs: FileDialogs) {
  const results = (id: string | null = null) => storage.player(id ?? undefined).results()
  const answers = async () => (await results()).answers
  return {
    addEvents: async (events) => void (await storage.player().log.add(events)),
    async sayWasRight(roundId) {
      const player = storage.player()
      await player.log.add((await player.results()).wasRight(roundId, happeningNow()))
    },
    readScore: async () => (await results()).score,
    readStars: async (id) => (await results(id)).stars,
    readListsPlayed: async () => (await results()).listsPlayed,
    readWordsMet: async (id) => (await results(id)).knowledge.keys,
    readProgress: async (id, list, met) => progressIn((await results(id)).knowledge, list, met),
    readDailyRounds: async () => (await answers()).filter(({ mode }) => mode === 'daily'),
    async readRoundsToJudge(listId) {
      const weighed = readWeighings(storage.player().folder, app.getVersion())
      return { rounds: roundsToJudge(await answers(), listId), weighed: await weighed }
    },
    addWeighings: (more) => addWeighings(storage.player().folder, app.getVersion(), more, storage.writer),
    async readStatistics() {
      const { answers, knowledge } = await results()
      return statisticsOf(answers, knowledge)
    },
    latestReset: async () => latestReset(await storage.player().log.read(), Date.now()),
    async resetStatistics() {
      const { log } = storage.player()
      const reset = { kind: 'reset', ...happeningNow(), seen: seenIn(await log.read()) } as const
      await log.add([reset])
      return reset.id
    },
    undoReset: async (resetId) =>
      void (await storage.player().log.add([{ kind: 'undo-reset', ...happeningNow(), resetId }])),
    async exportStatistics() {
      const { makeHistoryCsv } = await import('../../../shared/results/csv')
      const { statistics: words } = await dialogs.words()
      return dialogs.save(
        `Hangman ${words.title}`,
        'csv',
        makeHistoryCsv(await answers(), words, app.getSystemLocale()),
      )
    },
  } satisfies Partial<Handlers>
}
