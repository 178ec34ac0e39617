import * as v from 'valibot'
import { DIFFICULTIES } from '../engine/difficulty'
import { LivesSchema } from './round'

export const SCENE_NAMES = ['gallows', 'snowman', 'balloons', 'hearts'] as const
export type SceneName = (typeof SCENE_NAMES)[number]

export const INTERFACE_LANGUAGES = ['en', 'es', 'fr', 'de'] as const
export type InterfaceLanguage = (typeof INTERFACE_LANGUAGES)[number]

const THEMES = ['system', 'light', 'dark'] as const
const CLUE_RULES = ['always', 'request', 'never'] as const
export const TIMER_SECONDS = [30, 60, 120, 300] as const
export const ZOOMS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const

export const SettingsSchema = v.object({
  theme: v.picklist(THEMES),
  scene: v.picklist(SCENE_NAMES),
  sound: v.boolean(),
  language: v.picklist(['system', ...INTERFACE_LANGUAGES]),
  zoom: v.picklist(ZOOMS),
  /** `null` leaves it to the list. */
  lives: v.nullable(LivesSchema),
  clue: v.picklist(CLUE_RULES),
  timer: v.nullable(v.picklist(TIMER_SECONDS)),
  difficulty: v.nullable(v.picklist(DIFFICULTIES)),
})
export type Settings = v.InferOutput<typeof SettingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  scene: 'gallows',
  sound: true,
  language: 'system',
  zoom: 1,
  lives: null,
  clue: 'always',
  timer: null,
  difficulty: null,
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
