import * as v from 'valibot'

export const MOST_PLAYERS = 500
/** In letters as they are seen, so that no script is worse off. */
export const LONGEST_NAME = 40

export const COLOURS = ['teal', 'orange', 'purple', 'green', 'pink', 'blue', 'yellow', 'red'] as const
export const PICTURES = [
  ...(['cat', 'rocket', 'rabbit', 'star', 'turtle', 'flower', 'dog', 'boat'] as const),
  ...(['bird', 'crown', 'fish', 'tree', 'squirrel', 'moon', 'snail'] as const),
] as const

/** It is safe as the name of a folder. */
export const PlayerIdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/))

const PlayerSchema = v.object({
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

/** Whoever plays before anyone is named. */
export const FIRST_PLAYER: Player = {
  id: 'first',
  name: '',
  className: '',
  colour: 'teal',
  picture: 'cat',
  isRemoved: false,
}

export const NEW_ROSTER: Roster = { players: [FIRST_PLAYER], currentId: FIRST_PLAYER.id }

/** The players who have not been removed. */
export const activePlayers = ({ players }: Roster): Player[] => players.filter(({ isRemoved }) => !isRemoved)

/** Who is playing. */
export const currentPlayer = ({ players, currentId }: Roster): Player =>
  players.find(({ id }) => id === currentId) ?? FIRST_PLAYER
