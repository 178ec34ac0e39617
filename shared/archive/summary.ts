/** What a `.hangman` file's name ends in. */
export const ARCHIVE_ENDING = 'hangman'

/** Main's ids for such files begin with this, and those of lists never do. */
export const ARCHIVE_KIND = 'archive'

/** Whether an id names a `.hangman` file. */
export const isArchive = (id: string): boolean => id.startsWith(`${ARCHIVE_KIND}-`)

/** Why a `.hangman` file cannot be opened or added. */
export type ArchiveProblem =
  'unreadable' | 'foreign' | 'damaged' | 'too-large' | 'newer' | 'too-many-players' | 'cannot-write'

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
  players: (ShownPlayer & { newAnswers: number; isNew: boolean })[]
  /** Players of the file who may be someone who is here already. */
  questions: { theirs: ShownPlayer; ours: ShownPlayer }[]
}
