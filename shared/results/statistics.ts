import type { Answer } from './events'
import { isAboutAWord, type Knowledge } from './knowledge'
import { standingOf } from './standing'

const ROUNDS_CHARTED = 40
const WORDS_LISTED = 10

/** The running score under a round. */
export interface Score {
  wins: number
  losses: number
  streak: number
  misses: number
}

export interface Figures extends Score {
  rounds: number
  bestStreak: number
  /** The latest rounds, oldest first. */
  latest: { misses: number; won: boolean }[]
  /** The words that stand as Missed, by rounds lost and then by wrong guesses. */
  mostMissed: { word: string; lost: number; misses: number }[]
}

export interface Statistics {
  overall: Figures
  /** Most recently played first. */
  lists: { id: string; title: string; figures: Figures }[]
}

export const NO_SCORE: Score = { wins: 0, losses: 0, streak: 0, misses: 0 }

/** The score after one more round. */
export const scoreAfter = ({ wins, losses, streak, misses }: Score, answer: Answer): Score =>
  answer.won
    ? { wins: wins + 1, losses, streak: streak + 1, misses: misses + answer.misses }
    : { wins, losses: losses + 1, streak: 0, misses: misses + answer.misses }

/** Some answers by a key, with the group that was added to last at the end. */
function groupBy(answers: readonly Answer[], key: 'word' | 'listId'): Answer[][] {
  const groups = new Map<string, Answer[]>()
  for (const answer of answers) {
    const group = groups.get(answer[key]) ?? []
    group.push(answer)
    groups.delete(answer[key])
    groups.set(answer[key], group)
  }
  return [...groups.values()]
}

function mostMissedIn(answers: readonly Answer[], knowledge: Knowledge): Figures['mostMissed'] {
  const isMissed = ({ listId: id, language, word }: Answer): boolean =>
    standingOf(knowledge.knowingOf({ id, language }, word)) === 'missed'
  return groupBy(answers.filter(isAboutAWord), 'word')
    .flatMap((rounds) => {
      const lastLost = rounds.findLast(({ won }) => !won)
      const { losses: lost, misses } = rounds.reduce(scoreAfter, NO_SCORE)
      return lastLost && isMissed(lastLost) ? { word: lastLost.word, lost, misses } : []
    })
    .sort((a, b) => b.lost - a.lost || b.misses - a.misses)
    .slice(0, WORDS_LISTED)
}

function figuresOf(answers: readonly Answer[], knowledge: Knowledge): Figures {
  let score = NO_SCORE
  let bestStreak = 0
  for (const answer of answers) {
    score = scoreAfter(score, answer)
    bestStreak = Math.max(bestStreak, score.streak)
  }
  const latest = answers.slice(-ROUNDS_CHARTED).map(({ misses, won }) => ({ misses, won }))
  return {
    ...score,
    rounds: answers.length,
    bestStreak,
    latest,
    mostMissed: mostMissedIn(answers, knowledge),
  }
}

/** The statistics of a player's answers, which run oldest first. */
export function statisticsOf(answers: readonly Answer[], knowledge: Knowledge): Statistics {
  const lists = groupBy(answers, 'listId').flatMap((rounds) => {
    const last = rounds.at(-1)
    return last ? { id: last.listId, title: last.listTitle, figures: figuresOf(rounds, knowledge) } : []
  })
  return { overall: figuresOf(answers, knowledge), lists: lists.reverse() }
}
