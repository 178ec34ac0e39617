import type { Settings } from '../players/settings'
import { bundledId, isBundled } from './bundled'

/** The languages that have bundled lists. */
export const LIST_LANGUAGES = 'ar de el en es fr he it ja ko nl pl pt ru sv tr uk zh'.split(' ')

export const PICTURE_TOPICS = ['animals', 'food', 'things', 'travel'] as const
export type PictureTopic = (typeof PICTURE_TOPICS)[number]

/** The id of a picture list, which each of those languages has. */
export const pictureList = (topic: PictureTopic, language: string): string =>
  bundledId(language === 'en' ? `${topic}-pictures` : `${topic}-pictures-${language}`)

/** Whether an id names one of those. Their words are in order, from the easiest. */
export const isPictureList = (id: string): boolean => isBundled(id) && id.includes('-pictures')

/** The languages besides English that have lists with written clues. */
export const CLUED_LANGUAGES = 'ar de es fr it ja pl pt tr uk zh'.split(' ')

/** Those lists, by the names of the English ones. */
export const CLUED_TOPICS = ['first-words', 'animals', 'food-and-cooking', 'human-body', 'space'] as const
export type CluedTopic = (typeof CLUED_TOPICS)[number]

/** The id of a list with written clues, if the language has it. */
export function cluedList(topic: CluedTopic, language: string): string | undefined {
  if (language === 'en') return bundledId(topic)
  return CLUED_LANGUAGES.includes(language) ? bundledId(`${topic}-${language}`) : undefined
}

/** The languages of tags such as `pt-BR` and `fr_CA.UTF-8`. A locale such as `C` names none. */
export const languagesOf = (tags: readonly string[]): string[] =>
  tags.flatMap((tag) => /^[a-z]{2,3}(?=[-_.]|$)/.exec(tag.toLowerCase())?.[0] ?? [])

/** The player's own language: the one chosen, or else the first of the system's that has lists. */
export function homeLanguage(chosen: Settings['language'], system: readonly string[]): string {
  if (chosen !== 'system') return chosen
  return languagesOf(system).find((language) => LIST_LANGUAGES.includes(language)) ?? 'en'
}
