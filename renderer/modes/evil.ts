import { defineStore } from 'pinia'
import { computed } from 'vue'
import {
  groupByShape,
  pickEvilStart,
  playEvil,
  resumeEvil,
  shapeOf,
  type EvilRound,
} from '../../shared/engine/evil'
import type { Move } from '../../shared/engine/round'
import { evilWords, withEvilRound } from '../../shared/modes/evil-play'
import { startPlay, type PlayOptions } from '../../shared/modes/play'
import type { ModeOf, Play } from '../../shared/state/game'
import { useDecks } from '../library/decks'

interface Turn {
  mode: ModeOf<'evil'>
  play: Play
}

/** Evil's family of words. It is never stored: the moves and the list give it again. */
export const useEvil = defineStore('evil', () => {
  const decks = useDecks()
  const groups = computed(() => groupByShape(evilWords(decks.lists)))
  let known: { state: EvilRound; groups: Map<string, string[]> } | undefined

  function stateOf({ round }: Play): EvilRound {
    if (known?.state.round !== round || known.groups !== groups.value) {
      const state = resumeEvil(round, groups.value.get(shapeOf(round.secret)) ?? [])
      known = { state, groups: groups.value }
    }
    return known.state
  }

  /** A new round, or nothing if the list is too small. */
  function start(options: PlayOptions): Turn | undefined {
    const word = pickEvilStart(groups.value, Math.random)
    if (!word || !decks.first) return undefined
    const play = startPlay({ word }, decks.first, options, Math.random)
    return { play, mode: { kind: 'evil', sizes: [stateOf(play).family.members.length] } }
  }

  function answer({ mode, play }: Turn, move: Move): Turn {
    const state = playEvil(stateOf(play), move)
    known = { state, groups: groups.value }
    return {
      mode: { ...mode, sizes: [...mode.sizes, state.family.members.length] },
      play: withEvilRound(play, state.round, decks.first),
    }
  }

  return { start, answer }
})
