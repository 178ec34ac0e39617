import { join } from 'node:path'
import * as v from 'valibot'
import { guestWith, PlayerIdSchema, PlayerSchema, type Player } from '../../../shared/players/roster'
import { DEFAULT_SETTINGS } from '../../../shared/players/settings'
import { INDEX, PROFILE, SESSION, SETTINGS } from '../formats'
import { makeLog } from '../log-text'
import { ProfileSchema, type Index, type Profile } from '../roster-files'
import { makeStored, type Format } from '../stored-text'
import { eventsOfPlayer } from './history-2'
import type { OldFiles } from './old-files'

/** Every computer's first player had this id, and had no folder of their own. */
const FIRST = 'first'

const ROSTER = {
  migrations: [],
  schema: v.object({
    roster: v.object({ players: v.array(PlayerSchema), currentId: v.string() }),
    starts: v.optional(
      v.array(v.object({ ...v.unwrap(ProfileSchema.entries.start).entries, playerIds: v.array(v.string()) })),
      [],
    ),
  }),
}

const documentOf = <Value>(format: Format<Value>, data: Value): string => makeStored(format, { data })

/** The roster's players. Any other folder is that of a player whose name was lost with the roster. */
function playersIn(old: OldFiles, listed: Player[] = [guestWith(FIRST)]): Player[] {
  const unlisted = old
    .namesIn(['players'])
    .filter((name) => v.is(PlayerIdSchema, name) && !listed.some(({ id }) => id === name))
  return [...listed, ...unlisted.map((id, at) => ({ ...guestWith(id), name: `#${listed.length + at + 1}` }))]
}

/** The files of format 3 for the players of an older folder, by their paths. The index and the settings come last. */
export function* convertPlayers(
  old: OldFiles,
  { firstId, computer }: { firstId: string; computer: string },
): Generator<[path: string, text: string]> {
  const { roster, starts = [] } = old.document(['players.json'], ROSTER) ?? {}
  const newIdOf = (id: string): string => (id === FIRST ? firstId : id)
  const players = playersIn(old, roster?.players)
  for (const player of players) {
    const from = player.id === FIRST ? [] : ['players', player.id]
    const to = (name: string): string => join('players', newIdOf(player.id), name)
    const { settings: startSettings, listIds } =
      starts.find(({ playerIds }) => playerIds.includes(player.id)) ?? {}
    const profile: Profile = {
      player: { ...player, id: newIdOf(player.id) },
      ...(startSettings && listIds && { start: { settings: startSettings, listIds } }),
      ...(player.id === FIRST && { wasFirst: true }),
    }
    const settings = old.document([...from, 'settings.json'], SETTINGS)
    const session = old.document([...from, 'game.json'], SESSION)
    const events = eventsOfPlayer(old, from, session).map((event, order) => ({ ...event, computer, order }))
    yield [to('player.json'), documentOf(PROFILE, profile)]
    if (settings) yield [to('settings.json'), documentOf(SETTINGS, settings)]
    if (session) yield [to('game.json'), documentOf(SESSION, session)]
    if (events.length > 0) yield [to('log.jsonl'), makeLog(events)]
  }
  const index: Index = {
    computer,
    currentId: newIdOf(roster?.currentId ?? FIRST),
    players: players.map((player) => ({ ...player, id: newIdOf(player.id) })),
  }
  yield ['players.json', documentOf(INDEX, index)]
  yield ['settings.json', documentOf(SETTINGS, old.document(['settings.json'], SETTINGS) ?? DEFAULT_SETTINGS)]
}
