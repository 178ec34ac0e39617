import type { Sides } from './direction'
import type { FileProblem, ReadChoices } from '../import/word-list'
import type { LookAlike } from './identity'
import type { PackedList } from './packed-list'

export type Origin = 'bundled' | 'own' | 'file'

/** A list that has been read, ready to play. */
export interface OpenList extends PackedList {
  id: string
  origin: Origin
  /** Changes whenever the file does. */
  stamp: string
  /** What the player has settled about reading it, or `null` if never asked. */
  choices: ReadChoices | null
  /** Which way round it is played, if that has been chosen. */
  sides?: Sides | undefined
  /** Its file is out of reach, and it was read from the app's copy. */
  isCopy?: true
  /** The known list that it may be. */
  lookAlike?: LookAlike | undefined
}

/** Why a list could not be opened. Stopping it on purpose needs no message. */
export type ListProblem = { code: 'cancelled' } | { code: 'file'; name: string; cause: FileProblem }

/** What the library says of a list's words. */
export interface ListContents {
  language: string
  count: number
  known: number
  /** The stars that the player's sets have earned, and how many words are due today. */
  stars: number
  due: number
  /** Its first clue that is an emoji. */
  emoji?: string | undefined
  /** Only where there are several: how many, how many are chosen, and the first names of those. */
  sections?: { count: number; chosen: number; names: string[] }
}

/** One row of the library. */
export interface ListSummary {
  id: string
  origin: Origin
  title: string
  fileName: string
  bytes: number
  /** A file that is `waiting` or `inCloud` has not been read, and can be chosen all the same. */
  state: 'waiting' | 'inCloud' | 'ready' | 'unavailable' | 'unreadable'
  /** Its file is out of reach, and the row tells of the app's copy. */
  isCopy?: true
  /** The first picture that is kept with it. */
  picture?: string | undefined
  /** Present if it has pictures or sounds, and `added` if the player gave it any of them. */
  media?: 'added' | 'from-file'
  /** Absent for a file too large to read just for its row. */
  contents?: ListContents
}

export interface Folder {
  id: string
  name: string
  state: 'waiting' | 'ready' | 'unavailable'
  lists: ListSummary[]
}

export interface Library {
  bundled: ListSummary[]
  own: ListSummary[]
  recent: ListSummary[]
  folders: Folder[]
  deleted: ListSummary[]
}

export type WriteProblem = 'changed-on-disk' | 'cannot-write' | 'cannot-read'
