import type { Settings } from './settings'

/** The settings that hold for everyone at the computer. Every other is each player's own. */
export const COMMON_SETTINGS = [
  'theme',
  'sound',
  'language',
  'zoom',
  'paper',
] as const satisfies (keyof Settings)[]

/** A player's own settings, with the common ones as they are in `common`. */
export const withCommon = (own: Settings, common: Settings): Settings => ({
  ...own,
  ...Object.fromEntries(COMMON_SETTINGS.map((name) => [name, common[name]])),
})
