import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Translated } from '../../shared/game/clue'
import { createRandom, shuffled } from '../../shared/game/random'
import { paperIn, type PageSetup } from '../../shared/print/paper'
import { take, type SheetWord, type WordSelection } from '../../shared/print/words'
import type { LeftOut } from '../../shared/print/puzzles/puzzle'
import { sameIn } from '../play/clues'
import { useMessages, useSettings } from '../ui/shell/settings'
import { useSystem } from '../ui/shell/system'
import type { Sheet, SheetKind } from './sheet-kind'
import { useWordSource } from './word-source'

const USUAL_COUNT = 20
const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u

/** A translation is left without a clue only where it is spelled as its word is. */
const withSameSaid = (word: SheetWord & Translated): SheetWord =>
  word.translatedTo && !word.clue ? { ...word, clue: sameIn(word.translatedTo) } : word

/** What has been chosen in the Print dialog, and the sheet that comes of it. */
export const usePrint = defineStore('print', () => {
  const source = useWordSource()
  const settings = useSettings()
  const system = useSystem()
  const t = useMessages()
  const kind = shallowRef<SheetKind>()
  const wantsKey = ref(true)
  const wantsNameLine = ref(true)
  /** It seeds the sheet, so the same words and version always give the same puzzle. */
  const version = ref(1)
  const wanted = ref<WordSelection>({ count: USUAL_COUNT, isRandom: true, seed: Date.now(), first: 1 })

  const setup = computed<PageSetup>(() => ({
    paper: settings.chosen.paper ?? paperIn(system.region),
    isLandscape: kind.value?.isLandscape ?? false,
    isBlack:
      taken.value.length > 0 &&
      !taken.value.some(({ word, clue = '', picture }) => picture ?? EMOJI.test(word + clue)),
  }))
  const taking = computed<WordSelection>(() => ({
    ...wanted.value,
    count: Math.min(wanted.value.count, kind.value?.mostWords ?? 0),
  }))
  const taken = computed(() =>
    source.read && kind.value?.mostWords ? take(source.read.pool, taking.value).map(withSameSaid) : [],
  )
  const withoutClue = computed(() =>
    kind.value?.needsClues ? taken.value.filter(({ clue, picture }) => !clue && !picture) : [],
  )

  /** The sheet, or the reason why there is none. */
  const made = computed<Sheet | string>(() => {
    const { reading, noWords, noneMissed, noClues } = t.value.print
    if (!source.read || !kind.value) return reading
    const { lists } = source.read
    const usable = taken.value.filter((word) => !withoutClue.value.includes(word))
    if (kind.value.mostWords && usable.length === 0) {
      if (taken.value.length > 0) return noClues
      return source.player && lists.length > 0 ? noneMissed : noWords
    }
    const seed = version.value
    const words = seed > 1 ? shuffled(usable, createRandom(seed)) : usable
    return kind.value.make({ words, lists, seed, t: t.value })
  })
  const sheet = computed(() => (typeof made.value === 'string' ? undefined : made.value))

  /** What the teacher is told of the words that are not on the sheet. */
  const omissions = computed(() => {
    if (!sheet.value) return []
    const clueless = withoutClue.value.map(({ word }): LeftOut => ({ word, reason: 'no-clue' }))
    const all = [...clueless, ...(sheet.value.leftOut ?? [])]
    return Object.entries(t.value.print.leftOut).flatMap(([why, say]) => {
      const words = all.filter(({ reason }) => reason === why).map(({ word }) => word)
      return words.length > 0 ? say({ words: t.value.listed(words) }) : []
    })
  })

  /** Starts on the lists in play. The kind of sheet and its options stay as they were left. */
  function open(firstKind: SheetKind): void {
    kind.value ??= firstKind
    version.value = wanted.value.first = 1
    void source.refresh()
  }

  return { kind, wantsKey, wantsNameLine, version, wanted, taking, setup, made, sheet, omissions, open }
})
