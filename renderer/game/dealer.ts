import { defineStore } from 'pinia'
import { computed } from 'vue'
import { DEFAULT_LIST } from '../../shared/library/bundled'
import { startPlay } from '../../shared/modes/play'
import { deal, missedWhenUsedUp } from '../../shared/progress/deck'
import type { Mode, ModeOf } from '../../shared/state/game'
import { useNotices } from '../app/notices'
import { useDecks } from '../library/decks'
import { useReading } from '../library/reading'
import { useMessages, useSettings } from '../settings/store'
import { useGame } from './store'

/** Starts rounds with words from the lists in play. */
export const useDealer = defineStore('dealer', () => {
  const [game, decks, reading] = [useGame(), useDecks(), useReading()]
  const [settings, notices, t] = [useSettings(), useNotices(), useMessages()]
  let loading: Promise<void> | undefined

  /** When the round that has just ended was the last of the lists: the words missed on the way. */
  const missed = computed(() => {
    const { mode } = game
    const isOnPass =
      mode.kind === 'review' ? mode.queue.length === 0 : ['solo', 'practice'].includes(mode.kind)
    if (!isOnPass || game.isPlaying) return undefined
    return missedWhenUsedUp(decks.all, settings.chosen.difficulty, Math.random)
  })

  async function takeSaved(): Promise<void> {
    const lists = await reading.readAll(game.saved.listIds)
    if (decks.lists.length === 0) await decks.take(lists)
  }

  /** Reads the lists of the saved game, unless some are in play already. */
  function load(): Promise<void> {
    if (decks.lists.length > 0) return Promise.resolve()
    return (loading ??= takeSaved().finally(() => (loading = undefined)))
  }

  /** Makes sure that there is a list to deal from: the saved ones, or else the default. */
  async function ready(): Promise<void> {
    await load()
    if (decks.lists.length > 0) return
    await decks.take(await reading.readAll([DEFAULT_LIST]))
    game.change({ listIds: [DEFAULT_LIST] })
    notices.tell(t.value.files.fallback(decks.lists[0]?.title ?? ''))
  }

  function dealWord(mode: Mode): void {
    const dealt = deal(decks.all, {
      difficulty: settings.chosen.difficulty,
      // A word left unfinished has not been played, so it may come again. A skipped one may not.
      avoid: game.round && (!game.isPlaying || mode.kind === 'classroom') ? [game.round.secret] : [],
      practising: mode.kind === 'practice' ? game.occasion() : undefined,
      random: Math.random,
    })
    decks.keep(dealt.decks)
    if (dealt.unfiltered) notices.tell(t.value.settings.noneThatHard)
    game.change({ mode, play: startPlay(dealt.card.entry, dealt.card.list, settings.chosen, Math.random) })
  }

  /** The next of the missed words, and after the last of them a new pass. */
  function review({ queue: [card, ...queue], after = 'solo' }: Omit<ModeOf<'review'>, 'kind'>): void {
    if (!card) return dealWord({ kind: after })
    const list = decks.lists.find(({ id }) => id === card.listId)
    if (!list) return review({ queue, after })
    const play = startPlay(card.entry, list, settings.chosen, Math.random)
    game.change({ mode: { kind: 'review', queue, after }, play })
  }

  function replayMissed(): void {
    const { mode } = game
    const queue = (missed.value ?? []).map(({ list, entry }) => ({ listId: list.id, entry }))
    review({
      queue,
      after: mode.kind === 'review' ? mode.after : mode.kind === 'practice' ? 'practice' : 'solo',
    })
  }

  return { missed, isLoading: () => loading !== undefined, load, ready, dealWord, review, replayMissed }
})
