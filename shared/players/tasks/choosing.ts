import { createRandom, randomBelow } from '../../game/random'
import type { Context } from '../../game/session/context'
import type { Entry } from '../../import/word-list'
import type { Sides } from '../../lists/direction'
import type { OpenList } from '../../lists/library'
import { entriesOf, entryAt, findEntry } from '../../lists/packed-list'
import { addDays } from '../../results/dates'
import { newId } from '../../results/events'
import { LONGEST_TITLE, MOST_TASK_WORDS, type Task, type TaskList, type TaskWord } from './task'

const DAYS_GIVEN = 7

/** A task that has no words or pupils yet. It is due in a week, and marked as the teacher's own settings say. */
export const newTask = ({
  now,
  today,
  random,
  settings,
}: Pick<Context, 'now' | 'today' | 'random' | 'settings'>): Task => ({
  id: newId(random),
  setAt: now,
  changedAt: now,
  title: '',
  due: addDays(today, DAYS_GIVEN),
  lists: [],
  words: [],
  mostWords: null,
  learn: 'hangman',
  test: null,
  sittings: 1,
  marking: { accents: settings.spellingAccents, capitals: settings.spellingCapitals },
  isForAll: true,
  className: '',
  pupilIds: [],
  easierIds: [],
  easier: { words: null, extraLives: 3 },
  retakeIds: [],
  isReceived: false,
})

/** What work from some lists is called until the teacher names it, as in "Animals, Week 2". */
export function titleFor(lists: readonly OpenList[]): string {
  const titles = lists.map((list) =>
    [list.title, ...taskListOf(list, undefined).sections].filter(Boolean).join(', '),
  )
  return titles.join(' + ').slice(0, LONGEST_TITLE)
}

/** How many words some lists have between them. */
export const countIn = (lists: readonly OpenList[]): number =>
  lists.reduce((sum, { count }) => sum + count, 0)

/** Some entries from anywhere in a long list. The same seed gives the same ones. */
function sampleOf(list: OpenList, seed: number): Entry[] {
  const random = createRandom(seed)
  const places = new Set<number>()
  while (places.size < Math.min(list.count, MOST_TASK_WORDS)) places.add(randomBelow(list.count, random))
  return [...places].map((place) => entryAt(list, place))
}

/**
 * A task's words: the first so many of some lists, which take turns, or any of them where there are too many to set. Words
 * that it had before stay, so that correcting one changes no other.
 */
export function chooseWords(
  lists: readonly OpenList[],
  count: number,
  { before = [], seed }: { before?: readonly TaskWord[] | undefined; seed: number },
): TaskWord[] {
  const isLong = countIn(lists) > MOST_TASK_WORDS
  const columns = lists.map((list) => {
    const kept = isLong ? before.flatMap(({ entry }) => findEntry(list, entry.word) ?? []) : []
    const entries = [...kept, ...(isLong ? sampleOf(list, seed) : entriesOf(list))]
    return entries.map((entry, place) => ({ place, word: { listId: list.id, entry } }))
  })
  const words = new Map<string, TaskWord>()
  for (const { word } of columns.flat().sort((a, b) => a.place - b.place))
    if (!words.has(word.entry.word)) words.set(word.entry.word, word)
  return [...words.values()].slice(0, count)
}

/** What a task keeps of a list. */
export function taskListOf(list: OpenList, sides: Sides | undefined): TaskList {
  const { id, title, language, accents, lives, translatedTo, sections } = list
  const chosen = sections.flatMap(({ name, isChosen }) => (isChosen ? name : []))
  return {
    id,
    title,
    language,
    accents,
    lives,
    translatedTo,
    sides,
    sections: chosen.length < sections.length ? chosen : [],
  }
}

/** The task, still to be handed in, of which a new one for the same pupils may really be a correction. */
export function similarTask(tasks: readonly Task[], task: Task, today: string): Task | undefined {
  const words = new Set(task.words.map(({ entry }) => entry.word))
  const isSimilar = (other: Task): boolean =>
    other.words.filter(({ entry }) => words.has(entry.word)).length * 2 >=
    Math.max(words.size, other.words.length)
  return tasks.findLast(
    (other) => other.due >= today && other.className === task.className && isSimilar(other),
  )
}
