import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import { happeningNow, type PlayEvent } from '../../shared/results/events'
import { scoreAfter, type Score } from '../../shared/results/statistics'
import { bridge } from '../bridge'
import { useDecks } from './decks'
import { useUnfinished } from './unfinished'

/** The page's end of the current player's log. */
export const useLog = defineStore('log', () => {
  const decks = useDecks()
  /** Nothing until the log has been read. */
  const score = shallowRef<Score>()
  const stars = ref(0)
  /** Goes up whenever the log changes otherwise than by play, or becomes another player's. */
  const changes = ref(0)
  /** The id of the daily word that was last finished. */
  const lastDaily = ref<string>()
  let askings = 0

  async function readScore(): Promise<void> {
    const asking = ++askings
    const read = await Promise.all([bridge.readScore(), bridge.readStars(null)])
    if (asking === askings) [score.value, stars.value] = read
  }

  /** Counts some events at once, and resolves when they are on disk. */
  function add(events: PlayEvent[]): Promise<void> {
    const stored = useUnfinished().track(bridge.addEvents(events))
    decks.count(events)
    for (const event of events) {
      if (event.kind === 'stars') stars.value += event.stars
      if (event.kind !== 'answer') continue
      if (event.daily) lastDaily.value = event.id
      // Main takes requests in order, so a new reading has this answer.
      if (score.value) score.value = scoreAfter(score.value, event)
      else void readScore()
    }
    return stored
  }

  /** Says "I know this" of a word, or takes that back. */
  const claim = ({ id: listId, language }: OpenList, word: string, isKnown: boolean): Promise<void> =>
    add([{ kind: 'claim', ...happeningNow(), listId, language, word, isKnown }])

  /** Forgets the score, and asks for it anew. */
  function startOver(): Promise<void> {
    score.value = undefined
    stars.value = 0
    changes.value++
    return readScore()
  }

  /** Takes everything from main again, as after a reset or a restore. */
  async function reread(): Promise<void> {
    await Promise.all([startOver(), decks.rereadProgress()])
  }

  /** Says "I was right" of a round. That changes an earlier answer, so all that follows from it is read again. */
  const sayWasRight = (roundId: string): Promise<void> =>
    useUnfinished().track(bridge.sayWasRight(roundId).then(reread))

  return { score, stars, changes, lastDaily, add, claim, sayWasRight, startOver, reread }
})
