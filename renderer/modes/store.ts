import { defineStore } from 'pinia'
import { watch } from 'vue'
import { DAILY_WORDS, DICTIONARY } from '../../shared/library/bundled'
import type { OpenList } from '../../shared/library/library'
import { entryAt } from '../../shared/library/packed-list'
import { startClassroom } from '../../shared/modes/classroom'
import { dailyIndex, dateOf } from '../../shared/modes/daily'
import { swapPlayers } from '../../shared/modes/duel'
import { MODES } from '../../shared/modes/modes'
import { startPlay, withPlay } from '../../shared/modes/play'
import type { Game, Mode, Play } from '../../shared/state/game'
import { useNotices } from '../app/notices'
import { bridge } from '../bridge'
import { useDealer } from '../game/dealer'
import { useGame } from '../game/store'
import { useDecks } from '../library/decks'
import { useReading } from '../library/reading'
import { useMessages, useSettings } from '../settings/store'
import { useClassroom } from './classroom'
import { useEvil } from './evil'

/** Evil and the daily word fill in the rest of their mode themselves. */
type Opening = Exclude<Mode, { kind: 'evil' | 'daily' }> | { kind: 'evil' } | { kind: 'daily' }

/** How each way to play begins, and how it goes on from one round to the next. */
export const useModes = defineStore('modes', () => {
  const [game, dealer, decks, reading] = [useGame(), useDealer(), useDecks(), useReading()]
  const [evil, classroom] = [useEvil(), useClassroom()]
  const [settings, notices, t] = [useSettings(), useNotices(), useMessages()]

  async function take(lists: OpenList[]): Promise<void> {
    const listIds = lists.map(({ id }) => id)
    await decks.take(lists)
    game.change({ listIds })
    void bridge.markUsed(listIds)
  }

  /** Whether it began. A list too small for it is told so, with the dictionary on offer. */
  function startEvil(): boolean {
    const turn = evil.start(settings.chosen)
    const run = (): void => void reading.readAll([DICTIONARY]).then(take).then(startEvil)
    if (turn) game.change(turn)
    else notices.warn(t.value.modes.evilTooSmall, { label: t.value.modes.useDictionary, run })
    return turn !== undefined
  }

  /** Everyone has the same uncorrected list, the same lives and no timer, so that results compare. */
  async function dailyPlay(date: string): Promise<Play | undefined> {
    if (game.saved.daily?.date === date) return game.saved.daily.play
    const [list] = await reading.readAll([DAILY_WORDS], {})
    const entry = list && entryAt(list, dailyIndex(date, list.count))
    return entry && startPlay(entry, list, { lives: null, timer: null }, Math.random)
  }

  async function startDaily(): Promise<void> {
    const date = dateOf(new Date())
    const play = await dailyPlay(date)
    if (play) game.change(withPlay({ ...game.saved, mode: { kind: 'daily', date } }, play))
  }

  async function start(mode: Opening): Promise<void> {
    if (mode.kind === 'duel') return game.change({ mode, play: null })
    if (mode.kind === 'daily') return startDaily()
    await dealer.ready()
    if (mode.kind === 'evil') startEvil()
    else dealer.dealWord(mode)
  }

  function goOn(mode: Mode): void {
    if (mode.kind === 'duel') game.change({ mode: swapPlayers(mode), play: null })
    else if (mode.kind === 'review') dealer.review(mode)
    else if (mode.kind === 'classroom' && mode.ended) dealer.dealWord(startClassroom(mode.teams, mode.words))
    else if (mode.kind === 'classroom') classroom.goOn()
    else if (mode.kind !== 'evil' || !startEvil())
      dealer.dealWord(mode.kind === 'practice' ? mode : { kind: 'solo' })
  }

  /** What Enter does once a round is over. */
  async function next(): Promise<void> {
    const { play, mode } = game
    if (game.isPlaying) return
    if (decks.lists.length === 0) await dealer.ready()
    if (game.play === play && game.mode === mode) goOn(mode)
  }

  /** Plays these lists. A classroom match or Evil goes on with them. Any other way to play gives way. */
  async function playLists(lists: OpenList[], kind: 'solo' | 'practice'): Promise<void> {
    await take(lists)
    const { mode } = game
    const goesOn = kind === 'solo' && (mode.kind === 'evil' || (mode.kind === 'classroom' && !mode.ended))
    if (goesOn) goOn(mode)
    else dealer.dealWord({ kind })
  }

  /** A round that has not begun starts again under new rules. Otherwise they wait for the next. */
  function followRules(): void {
    const { mode, round } = game
    if (!round || round.moves.length > 0 || !game.isPlaying) return
    if (MODES[mode.kind].redeals) void start(mode)
  }

  /** A match that is left before its result can be taken up again, in case that was a slip. */
  function offerWayBack({ mode: next }: Game, { mode, play }: Game): void {
    if (next.kind === mode.kind || MODES[mode.kind].personal || ('ended' in mode && mode.ended)) return
    notices.tell(t.value.modes.matchEnded, {
      label: t.value.modes.undo,
      run: () => game.change({ mode, play }),
    })
  }

  watch(() => game.saved, offerWayBack)
  watch(
    [() => settings.chosen.lives, () => settings.chosen.timer, () => settings.chosen.difficulty],
    followRules,
  )
  watch(
    () => game.mode.kind === 'classroom',
    (isOn) => void bridge.setFullScreen(isOn),
  )

  return { start, next, playLists }
})
