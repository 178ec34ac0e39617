import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { shownClue } from '../../shared/engine/clue'
import { hintMove, letterMove, wordMove, type Refusal } from '../../shared/engine/guess'
import { entryOf, viewOf, withMove, type Move, type Round } from '../../shared/engine/round'
import { createAlphabet } from '../../shared/letters/alphabet'
import { MODES } from '../../shared/modes/modes'
import { recordOf, withPlay, withResult } from '../../shared/modes/play'
import { withAttempt, withPlayed } from '../../shared/progress/practice'
import type { Result } from '../../shared/result'
import type { Game, Play } from '../../shared/state/game'
import { bridge } from '../bridge'
import { useDecks } from '../library/decks'
import { useEvil } from '../modes/evil'
import { useSettings } from '../settings/store'
import { createSounds } from '../sound/sounds'
import type { SoundName } from '../sound/tunes'
import { useDealer } from './dealer'
import { useGame } from './store'

/** What came of the player's last action in this round. */
export type Feedback =
  { kind: 'hit' | 'miss'; move: Move } | { kind: 'refused'; refusal: Refusal; key?: string }

/** What the player does within a round. */
export const useMoves = defineStore('moves', () => {
  const [game, decks, evil, settings] = [useGame(), useDecks(), useEvil(), useSettings()]
  const dealer = useDealer()
  const sounds = createSounds()
  const feedback = shallowRef<Feedback>()
  const hasMove = (kind: Move['kind']): boolean =>
    game.round?.moves.some((move) => move.kind === kind) ?? false
  const clue = computed(() => (game.round ? shownClue(game.round) : {}))
  const clueState = computed(() => {
    if (!(clue.value.clue ?? clue.value.note) || settings.chosen.clue === 'never') return 'none'
    return settings.chosen.clue === 'always' || hasMove('show-clue') || !game.isPlaying ? 'shown' : 'offered'
  })
  watch(
    () => game.play?.id,
    () => (feedback.value = undefined),
    { flush: 'sync' },
  )

  function respond(response: Feedback, sound: SoundName): void {
    feedback.value = response
    if (settings.chosen.sound) sounds.play(sound)
  }

  /** The history and the progress are written before the game, and each ignores a round that it has. */
  function counted(next: Game, { id, list, round }: Play, won: boolean): Game {
    const record = recordOf(next, Date.now())
    const { deals, personal } = MODES[next.mode.kind]
    const entry = entryOf(round)
    const attempt = { roundId: id, entry, won, occasion: game.occasion() }
    if (record) void bridge.addRecord(record)
    if (list && deals)
      decks.advance(list.id, (old) => (personal ? withAttempt(old, attempt) : withPlayed(old, entry.word)))
    return withResult(next, round)
  }

  function make(move: Move): void {
    const { mode, play: before, view } = game
    if (!before || !view || !game.isPlaying) return
    const turn =
      mode.kind === 'evil'
        ? evil.answer({ mode, play: before }, move)
        : { mode, play: { ...before, round: withMove(before.round, move) } }
    const next = withPlay({ ...game.saved, mode: turn.mode }, turn.play)
    const { outcome, incorrect } = viewOf(turn.play.round)
    game.change(outcome === 'playing' ? next : counted(next, turn.play, outcome === 'won'))
    const kind = incorrect > view.incorrect ? 'miss' : 'hit'
    respond({ kind, move }, outcome === 'playing' ? kind : outcome === 'won' ? 'win' : 'loss')
  }

  function attempt(moveFor: (round: Round) => Result<Move, Refusal>, key?: string): void {
    // Straight after a launch, Evil has no words to dodge between until its list has been read.
    if (game.mode.kind === 'evil' && dealer.isLoading())
      return void dealer.load().then(() => attempt(moveFor, key))
    const move = game.round && game.isPlaying ? moveFor(game.round) : undefined
    if (move?.ok) make(move.value)
    else if (move) respond({ kind: 'refused', refusal: move.problem, key }, 'repeat')
  }

  function guessLetter(input: string): void {
    const key = game.round && createAlphabet(game.round.rules).keyOf(input)
    attempt((round) => letterMove(round, input, game.play?.keys), key)
  }

  /** A refusal is returned, so that it can be shown where the word was typed. */
  function guessWord(input: string): Refusal | undefined {
    const move = game.round && wordMove(game.round, input)
    if (!move?.ok) return move?.problem
    make(move.value)
    return undefined
  }

  return {
    feedback,
    clue,
    clueState,
    isTimeUp: computed(() => hasMove('time-up')),
    guessLetter,
    guessWord,
    hint: () => attempt((round) => hintMove(round, Math.random)),
    showClue: () => void (clueState.value === 'offered' && make({ kind: 'show-clue' })),
    stop: (kind: 'give-up' | 'time-up') => make({ kind }),
  }
})
