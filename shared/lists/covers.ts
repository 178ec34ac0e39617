import { graphemesOf } from '../letters/graphemes'
import type { Audience } from '../players/settings'
import { bundledId, dailyWordsOf, DICTIONARY_LANGUAGES, dictionaryOf } from './bundled'
import {
  CLUED_LANGUAGES,
  CLUED_TOPICS,
  cluedList,
  LIST_LANGUAGES,
  pictureList,
  type PictureTopic,
} from './bundled-languages'
import type { ListSummary } from './library'
import { entryAt, type PackedList } from './packed-list'

/** What tells a list's card from the others without reading. */
export interface Cover {
  picture: string
  /** Degrees round the colour wheel. */
  hue: number
}

const HUES = { red: 20, orange: 60, yellow: 95, green: 140, teal: 190, blue: 245, violet: 295, pink: 345 }

/** Who lists are shelved for. Any list serves for spelling. */
export type ListAudience = Exclude<Audience, 'spelling'>

type Row = readonly [picture: string, colour: keyof typeof HUES, audience: ListAudience]

const PICTURE_LISTS: Record<PictureTopic, Row> = {
  animals: ['🐘', 'green', 'young'],
  food: ['🍓', 'yellow', 'young'],
  things: ['🧸', 'violet', 'young'],
  travel: ['🚂', 'blue', 'young'],
}

const ENGLISH_LISTS = {
  'first-words': ['🐣', 'pink', 'young'],
  'quick-try': ['🌈', 'teal', 'young'],
  animals: ['🦊', 'green', 'class'],
  'computer-science': ['💻', 'violet', 'class'],
  countries: ['🌍', 'yellow', 'class'],
  'food-and-cooking': ['🍳', 'red', 'class'],
  'human-body': ['💪', 'teal', 'class'],
  jobs: ['🚒', 'blue', 'class'],
  mathematics: ['📐', 'orange', 'class'],
  music: ['🎺', 'pink', 'class'],
  'myths-and-fairy-tales': ['🐉', 'violet', 'class'],
  science: ['🔬', 'teal', 'class'],
  space: ['🚀', 'blue', 'class'],
  sports: ['⚽', 'green', 'class'],
  'weather-and-landscape': ['⛅', 'blue', 'class'],
  'advanced-vocabulary': ['🦉', 'teal', 'games'],
  'hard-words': ['🌶️', 'yellow', 'games'],
  phrases: ['💬', 'violet', 'games'],
} satisfies Record<string, Row>

const BUNDLED: ReadonlyMap<string, Row> = new Map([
  ...Object.entries(ENGLISH_LISTS).map(([name, row]) => [bundledId(name), row] as const),
  ...DICTIONARY_LANGUAGES.flatMap((language): [string, Row][] => [
    [dailyWordsOf(language) ?? '', ['📅', 'orange', 'games']],
    [dictionaryOf(language) ?? '', ['📖', 'red', 'games']],
  ]),
  ...CLUED_TOPICS.flatMap((topic) =>
    CLUED_LANGUAGES.map((language) => [cluedList(topic, language) ?? '', ENGLISH_LISTS[topic]] as const),
  ),
  ...Object.entries(PICTURE_LISTS).flatMap(([topic, row]) =>
    LIST_LANGUAGES.map((language) => [pictureList(topic as PictureTopic, language), row] as const),
  ),
])

/** For a list with no picture of its own. None of them suggests a subject very strongly. */
const EMBLEMS = [...'🌻🍀🍄🌵🌙⭐🎈🎁🎨🪁🧩🔔🔑👑💎🧭⛵🏰🐞🦋🐢🐳🐙🦜🐝🐌🍉🍒🍋🥕🌷']

/** A picture that comes later than this does not stand for its list. */
const ENTRIES_SEARCHED = 100

const isPicture = (grapheme: string): boolean => /\p{Emoji_Presentation}|\p{Emoji}\uFE0F/u.test(grapheme)

/** The first clue of a list that is an emoji with no words. */
export function firstEmoji(list: PackedList): string | undefined {
  for (let index = 0; index < Math.min(list.count, ENTRIES_SEARCHED); index++) {
    const { clue } = entryAt(list, index)
    const picture = clue && !/\p{L}/u.test(clue) && graphemesOf(clue).find(isPicture)
    if (picture) return picture
  }
  return undefined
}

const numberFrom = (text: string): number =>
  [...text.normalize()].reduce((sum, letter) => (sum * 37 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 0)

/** A list's picture and colour. Those that come from its title are the same every time. */
export function coverOf({ id, title, contents }: Pick<ListSummary, 'id' | 'title' | 'contents'>): Cover {
  const row = BUNDLED.get(id)
  if (row) return { picture: row[0], hue: HUES[row[1]] }
  const number = numberFrom(title)
  const hues = Object.values(HUES)
  return {
    picture: contents?.emoji ?? EMBLEMS[number % EMBLEMS.length] ?? '',
    // Three steps round the wheel keep “Week 1” and “Week 2” well apart.
    hue: hues[(number * 3) % hues.length] ?? HUES.teal,
  }
}

/** Who a bundled list is for, among those who speak its language. */
export const audienceOf = (id: string): ListAudience | undefined => BUNDLED.get(id)?.[2]
