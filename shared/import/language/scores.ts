/** How well a text fits each language that it might be in, from 0 to 1. */
export type Scores = Record<string, number>

/** Loads the library's tables, which take 60 MiB and stay for as long as the thread does. */
export const scoreOnThisThread = async (text: string): Promise<Scores> =>
  (await import('eld/extrasmall')).eld.detect(text).getScores()

let score = scoreOnThisThread

/** For a process that lives long, and would rather hold the tables on a thread that it can end. */
export function scoreLanguagesWith(scorer: typeof score): void {
  score = scorer
}

export const languageScoresOf = (text: string): Promise<Scores> => score(text)
