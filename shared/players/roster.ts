import * as v from 'valibot'

export const MOST_PLAYERS = 500
/** More players than this are a class. */
export const MOST_IN_A_FAMILY = 8
/** In letters as they are seen, so that no script is worse off. */
export const LONGEST_NAME = 40

export const COLOURS = ['teal', 'orange', 'purple', 'green', 'pink', 'blue', 'yellow', 'red'] as const
export const PICTURES = [
  ...(['cat', 'rocket', 'rabbit', 'star', 'turtle', 'flower', 'dog', 'boat'] as const),
  ...(['bird', 'crown', 'fish', 'tree', 'squirrel', 'moon', 'snail'] as const),
] as const

/** It is safe as the name of a folder. */
export const PlayerIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))

export const PlayerSchema = v.object({
  id: PlayerIdSchema,
  /** Empty for the player who has not been named. */
  name: v.string(),
  /** Empty for a player in no class. */
  className: v.string(),
  colour: v.picklist(COLOURS),
  picture: v.picklist(PICTURES),
  isRemoved: v.boolean(),
})
export type Player = v.InferOutput<typeof PlayerSchema>

export const RosterSchema = v.pipe(
  v.object({ players: v.array(PlayerSchema), currentId: PlayerIdSchema }),
  v.check(({ players }) => new Set(players.map(({ id }) => id)).size === players.length),
  v.check(({ players, currentId }) => players.some(({ id, isRemoved }) => id === currentId && !isRemoved)),
)
export type Roster = v.InferOutput<typeof RosterSchema>

/** Whoever plays before anyone is named. Each data folder gives them an id of their own. */
export const guestWith = (id: string): Player => ({
  id,
  name: '',
  className: '',
  colour: 'teal',
  picture: 'cat',
  isRemoved: false,
})

/** The players who have not been removed. */
export const activePlayers = ({ players }: Roster): Player[] => players.filter(({ isRemoved }) => !isRemoved)

/** Who is playing. */
export const currentPlayer = ({ players, currentId }: Roster): Player =>
  players.find(({ id }) => id === currentId) ?? guestWith(currentId)

/** A text with every mention of a name blanked. A longer word that merely holds the name stays. */
export function blankName(text: string, name: string): string {
  const literal = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
  const spaced = '[\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\p{sc=Arabic}\\p{sc=Hebrew}\\p{N}]'
  return name ? text.replace(new RegExp(`(?<!${spaced})${literal}(?!${spaced})`, 'giu'), '…') : text
}
