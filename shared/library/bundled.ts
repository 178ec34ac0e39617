const PREFIX = 'bundled-'

/** The id of a bundled list, from its file name without the extension. */
export const bundledId = (name: string): string => PREFIX + name

/** Whether an id names a bundled list. */
export const isBundled = (id: string): boolean => id.startsWith(PREFIX)

export const DEFAULT_LIST = bundledId('computer-science')
export const DICTIONARY = bundledId('dictionary')
export const DAILY_WORDS = bundledId('daily-words')
