import { bundledId, dictionaryOf } from '../lists/bundled'
import {
  cluedList,
  languagesOf,
  LIST_LANGUAGES,
  pictureList,
  type PictureTopic,
} from '../lists/bundled-languages'
import { COMMON_SETTINGS } from './own-settings'
import { DEFAULT_SETTINGS, type Audience, type Settings } from './settings'

/** A way to begin. */
export interface Preset {
  settings: Partial<Settings>
  /** The picture list that it starts on. */
  topic: PictureTopic
  /** The id of the list that takes its place, in a language that has one. */
  better?: (language: string) => string | undefined
}

/** How a new data folder begins: behind the welcome card, once it is skipped, and with a file. */
export const FIRST_START: Preset = {
  settings: { scene: 'balloons' },
  topic: 'animals',
  better: (language) => cluedList('animals', language),
}

/** What a new player at home begins with, so that nobody else's choices become theirs. */
export const NEW_PLAYER: Partial<Settings> = {
  ...Object.fromEntries(
    Object.entries(DEFAULT_SETTINGS).filter(
      ([name]) => ![...COMMON_SETTINGS, 'voices', 'speech'].includes(name),
    ),
  ),
  ...FIRST_START.settings,
  isNew: true,
}

/** What each choice on the welcome card sets. `lives: null` leaves them to the list. */
export const PRESETS: Record<Audience, Preset> = {
  young: {
    settings: {
      scene: 'balloons',
      lives: 10,
      letterCase: 'lower',
      keyOrder: 'alphabet',
      setSize: 5,
      newWords: 5,
      coach: false,
    },
    topic: 'animals',
  },
  spelling: {
    settings: {
      scene: 'snowman',
      lives: null,
      letterCase: 'lower',
      keyOrder: 'keyboard',
      setSize: 10,
      coach: false,
    },
    topic: 'things',
    better: (language) => cluedList('animals', language),
  },
  learner: {
    settings: { scene: 'hearts', lives: 9, letterCase: 'lower', keyOrder: 'alphabet', setSize: 10 },
    topic: 'food',
  },
  class: {
    settings: { scene: 'snowman', lives: null, letterCase: 'upper', keyOrder: 'alphabet', setSize: null },
    topic: 'travel',
    better: (language) => (language === 'en' ? bundledId('countries') : cluedList('space', language)),
  },
  games: {
    settings: { scene: 'gallows', lives: null, letterCase: 'upper', keyOrder: 'keyboard', setSize: null },
    topic: 'things',
    better: dictionaryOf,
  },
}

/** The id of the list that a preset starts on, in one of `LIST_LANGUAGES`. */
export const listOf = ({ topic, better }: Preset, language: string): string =>
  better?.(language) ?? pictureList(topic, language)

/** What a learner is offered: every language with lists but the system's, and the likeliest of them. */
export function languagesToLearn(system: readonly string[]): { offered: string[]; likeliest: string } {
  const [own = 'en'] = languagesOf(system)
  return {
    offered: LIST_LANGUAGES.filter((language) => language !== own),
    likeliest: own === 'en' ? 'es' : 'en',
  }
}
