import type { Component } from 'vue'
import type { OpenList } from '../../shared/lists/library'
import type { Messages } from '../../shared/locales/messages'
import type { SheetWord } from '../../shared/print/words'
import type { LeftOut } from '../../shared/print/puzzles/puzzle'

/** What a sheet is made from. A kind that takes no words is given none. */
export interface SheetJob {
  words: SheetWord[]
  lists: OpenList[]
  /** The same until Shuffle is pressed. */
  seed: number
  t: Messages
}

/** A sheet that can be printed. Its view draws `SheetPage`s, in print units: pt, mm and em, never rem. */
export interface Sheet {
  view: Component
  props: Record<string, unknown>
  /** Names the file, in place of the lists. */
  title?: string
  /** The words that found no place on it. */
  leftOut?: readonly LeftOut[]
}

/** One kind of sheet. */
export interface SheetKind {
  name(t: Messages): string
  /** The most words that it takes. Without this it is no worksheet, and has no choice of words or Shuffle. */
  mostWords?: number
  /** It is given only the words that have a clue. */
  needsClues?: boolean
  /** Its view takes `isKey`, and is drawn a second time with that set. */
  hasKey?: boolean
  hasNameLine?: boolean
  isLandscape?: boolean
  /** Controls of its own, which show under the choice of sheet. */
  fields?: Component
  /** The sheet, or the reason why there is none. It runs again when any store that it reads changes. */
  make(job: SheetJob): Sheet | string
}
