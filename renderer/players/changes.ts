import { defineStore } from 'pinia'
import {
  isFull,
  newPlayer,
  withPlayer,
  withPupils,
  type Added,
  type Pupil,
} from '../../shared/players/changes'
import { MOST_PLAYERS, type Player } from '../../shared/players/roster'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { useSwitching } from './switching'
import { planWithout } from '../../shared/players/teaching'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'

/** Adding, changing, removing, restoring and erasing players. */
export const usePlayerChanges = defineStore('player-changes', () => {
  const players = usePlayers()
  const switching = useSwitching()
  const notices = useNotices()
  const lock = useLock()
  const t = useMessages()
  /** The players who are being erased, and can no longer be restored. */
  const erasing = new Set<string>()
  const update = (player: Player): void => players.save(withPlayer(players.roster, player))

  function add(pupils: Pupil[], heir?: Player): Added {
    const result = withPupils(players.roster, pupils, Math.random, heir)
    if (result.added.length > 0) players.save(result.roster)
    return result
  }

  function restore(id: string): void {
    const player = players.removed.find((other) => other.id === id)
    if (!player || erasing.has(id)) return
    if (player.name && isFull(players.roster))
      return notices.warn(t.value.players.tooMany({ most: MOST_PLAYERS }))
    lock.asTeacher(() => update({ ...player, isRemoved: false }))
  }

  /** If they are playing, the player with no name takes over, so that nobody's record gets a stranger's rounds. */
  async function remove(player: Player): Promise<void> {
    if (player.id === players.current.id) {
      const others = players.active.filter(({ id }) => id !== player.id)
      const known = player.name ? others.find(({ name }) => !name) : others[0]
      const next = known ?? newPlayer(players.roster, { name: '', className: '' }, Math.random)
      if (!known) update(next)
      await useDialogs().holding(switching.switchTo(next.id))
    }
    update({ ...player, isRemoved: true })
    notices.tell(t.value.players.wasRemoved({ name: players.nameOf(player) }), {
      label: t.value.modes.undo,
      run: () => restore(player.id),
    })
  }

  async function erase(player: Player): Promise<void> {
    const name = players.nameOf(player)
    const teaching = useTeaching()
    erasing.add(player.id)
    // Main does the same to what is stored, but the page would write its own copies back.
    if (teaching.plan) teaching.plan = planWithout(teaching.plan, player)
    await useSession().dispatch({ kind: 'forget-name', name: player.name })
    const isErased = await bridge.erasePlayer(player.id).finally(() => erasing.delete(player.id))
    if (!isErased) return notices.warn(t.value.players.notErased({ name }))
    players.save({ ...players.roster, players: players.roster.players.filter(({ id }) => id !== player.id) })
    notices.tell(t.value.players.wasErased({ name }))
  }

  return { add, update, remove, restore, erase }
})
