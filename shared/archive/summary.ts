/** Why a `.hangman` file cannot be opened or added. */
export type ArchiveProblem = 'unreadable' | 'foreign' | 'damaged' | 'too-large' | 'newer' | 'cannot-write'

/** A player, as the question about them shows them. */
export interface PlayerSketch {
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
  players: (PlayerSketch & { newAnswers: number; isNew: boolean })[]
  /** Players of the file who may be someone who is here already. */
  questions: { theirs: PlayerSketch; ours: PlayerSketch }[]
}
