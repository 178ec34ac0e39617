import type { Player } from '../players/roster'
import type { Task } from '../players/tasks/task'

/** What a `.hangman` file's name ends in. */
export const ARCHIVE_ENDING = 'hangman'

/** Main's ids for such files begin with this, and those of lists never do. */
export const ARCHIVE_KIND = 'archive'

/** Whether an id names a `.hangman` file. */
export const isArchive = (id: string): boolean => id.startsWith(`${ARCHIVE_KIND}-`)

/** Why a `.hangman` file cannot be opened or added. */
export type ArchiveProblem =
  'unreadable' | 'foreign' | 'damaged' | 'too-large' | 'newer' | 'too-many-players' | 'cannot-write'

/** The titles of the lists whose words a backup lacks, and of those whose pictures and sounds did not all fit. */
export interface BackedUp {
  leftOut: string[]
  shortOfMedia: string[]
}

/** A player, as the dialog shows them. */
export interface ShownPlayer {
  id: string
  name: string
  className: string
  answers: number
}

/** What a `.hangman` file holds, and what of that is new here. */
export interface ArchiveSummary {
  fileName: string
  madeAt: number
  lists: { title: string; isNew: boolean }[]
  /** How many pictures and sounds it holds, and how many of those this computer lacks. */
  media: { count: number; newCount: number }
  players: (ShownPlayer & { newAnswers: number; isNew: boolean })[]
  /** Players of the file who may be someone who is here already. */
  questions: { theirs: ShownPlayer; ours: ShownPlayer }[]
}

/** What is particular to one pupil about a task. */
export interface Terms {
  isEasier: boolean
  retakes: number
}

/** A task that has come in a file, and waits to be told who is playing. */
export interface TaskOffer {
  task: Task
  /** It has replaced an earlier version. */
  isCorrected: boolean
  /** Those whom the file names. One who is not a player here becomes one only by being chosen. */
  pupils: { player: Player; terms: Terms }[]
  /** Those of anyone else, unless the file names its pupils. */
  terms: Terms | null
}

/** What some `.hangman` files have turned out to be. `own-work` was handed in from this very computer. */
export type Opening =
  | { kind: 'backup' | 'hand-ins' }
  | { kind: 'task'; offer: TaskOffer }
  | { kind: 'own-work'; name: string }
  | { kind: 'problem'; code: ArchiveProblem; name: string }
