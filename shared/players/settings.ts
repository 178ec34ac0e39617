import * as v from 'valibot'
import { DIFFICULTIES } from '../game/difficulty'
import { PAPERS } from '../print/paper'
import { AccentsSchema, AskBySchema, LanguageSchema, LivesSchema } from '../game/schemas'
import { COMPANIONS, COSTUMES, namesIn } from './rewards'

export const SCENE_NAMES = ['gallows', 'snowman', 'balloons', 'hearts'] as const
export type SceneName = (typeof SCENE_NAMES)[number]

export const INTERFACE_LANGUAGES = [
  'en',
  'es',
  'fr',
  'de',
  'pt',
  'it',
  'pl',
  'uk',
  'tr',
  'ar',
  'zh',
  'ja',
] as const
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number]

/** Who a player said they are on the welcome card. */
export const AUDIENCES = ['young', 'spelling', 'learner', 'class', 'games'] as const
export type Audience = (typeof AUDIENCES)[number]

export const SET_SIZES = [5, 10, 20] as const

export const NEW_WORDS_A_DAY = [5, 10, 20, 30] as const

const LETTER_CASES = ['upper', 'lower'] as const
const KEY_ORDERS = ['alphabet', 'keyboard'] as const
const SPEECH_SPEEDS = ['normal', 'slow', 'off'] as const
const THEMES = ['system', 'light', 'dark'] as const
const CLUE_RULES = ['always', 'request', 'never'] as const
export const TIMER_SECONDS = [30, 60, 120, 300] as const
export const ZOOMS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const

export const SettingsSchema = v.object({
  theme: v.picklist(THEMES),
  scene: v.picklist(SCENE_NAMES),
  companion: v.nullable(v.picklist(namesIn(COMPANIONS))),
  costume: v.nullable(v.picklist(namesIn(COSTUMES))),
  sound: v.boolean(),
  speech: v.picklist(SPEECH_SPEEDS),
  /** The name of the voice that was picked for a language's tag. */
  voices: v.record(LanguageSchema, v.pipe(v.string(), v.maxLength(200))),
  language: v.picklist(['system', ...INTERFACE_LANGUAGES]),
  zoom: v.picklist(ZOOMS),
  /** `null` leaves it to the system's region. */
  paper: v.nullable(v.picklist(PAPERS)),
  /** `null` leaves it to the list. */
  lives: v.nullable(LivesSchema),
  clue: v.picklist(CLUE_RULES),
  timer: v.nullable(v.picklist(TIMER_SECONDS)),
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
  audience: v.nullable(v.picklist(AUDIENCES)),
  /** The player has been added, and has yet to be shown the welcome card. */
  isNew: v.boolean(),
  /** Of the on-screen keys. */
  letterCase: v.picklist(LETTER_CASES),
  keyOrder: v.picklist(KEY_ORDERS),
  /** How many words make a set. `null` plays on with no end. */
  setSize: v.nullable(v.picklist(SET_SIZES)),
  /** What counts in Spelling, and whether a word is shown to cover even when it can be spoken. */
  spellingAccents: AccentsSchema,
  spellingCapitals: v.boolean(),
  looksFirst: v.boolean(),
  /** Of the words that are typed whole, in Spelling, its test and Practice. */
  askBy: AskBySchema,
  /** How many words that have never been met Practice brings each day. */
  newWords: v.picklist(NEW_WORDS_A_DAY),
  /** Whether Review is offered, and the statistics go by par. */
  coach: v.boolean(),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  scene: 'gallows',
  companion: null,
  costume: null,
  sound: true,
  speech: 'normal',
  voices: {},
  language: 'system',
  zoom: 1,
  paper: null,
  lives: null,
  clue: 'always',
  timer: null,
  difficulty: null,
  audience: null,
  isNew: false,
  letterCase: 'upper',
  keyOrder: 'alphabet',
  setSize: null,
  spellingAccents: 'strict',
  spellingCapitals: false,
  looksFirst: false,
  askBy: null,
  newWords: 10,
  coach: true,
}

/** The settings as they are read from disk. One that is missing or unknown falls back by itself. */
export const StoredSettingsSchema = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((stored): Settings => {
    const known = Object.entries(SettingsSchema.entries).filter(([name, schema]) =>
      v.is(schema, stored[name]),
    )
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known.map(([name]) => [name, stored[name]])) }
  }),
)
