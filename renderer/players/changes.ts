import { defineStore } from 'pinia'
import { newPlayer, withPlayer, withPupils, type Added, type Pupil } from '../../shared/players/changes'
import { NEW_PLAYER } from '../../shared/players/presets'
import { MOST_IN_A_FAMILY, MOST_PLAYERS, type Player } from '../../shared/players/roster'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages, useSettings } from '../ui/shell/settings'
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

  /** Pupils begin with their teacher's settings. At home, each player is asked for their own. */
  const isFamily = (added: readonly Pupil[]): boolean =>
    !useTeaching().isTeaching &&
    added.length <= MOST_IN_A_FAMILY &&
    added.every(({ className }) => !className) &&
    useSettings().chosen.audience !== 'class'

  function add(pupils: Pupil[], heir?: Player): Added {
    const result = withPupils(players.roster, pupils, Math.random, heir)
    const known = new Set(players.roster.players.map(({ id }) => id))
    if (result.added.length > 0) players.save(result.roster)
    const newIds = result.roster.players.flatMap(({ id }) => (known.has(id) ? [] : id))
    if (newIds.length > 0 && isFamily(pupils)) void bridge.applySettings(newIds, NEW_PLAYER)
    return result
  }

  function mark(some: readonly Player[], isRemoved: boolean): void {
    const ids = new Set(some.map(({ id }) => id))
    const marked = players.roster.players.map((one) => (ids.has(one.id) ? { ...one, isRemoved } : one))
    players.save({ ...players.roster, players: marked })
  }

  function restore(some: readonly Player[]): void {
    const back = players.removed.filter(({ id }) => !erasing.has(id) && some.some((one) => one.id === id))
    const named = [...players.active, ...back].filter(({ name }) => name)
    if (named.length > MOST_PLAYERS) return notices.warn(t.value.players.tooMany({ most: MOST_PLAYERS }))
    lock.asTeacher(() => mark(back, false))
  }

  /** If one of them is playing, the player with no name takes over, so that nobody's record gets a stranger's rounds. */
  async function remove(some: readonly Player[], news?: string): Promise<void> {
    const others = players.active.filter(({ id }) => !some.some((one) => one.id === id))
    if (!others.some(({ id }) => id === players.current.id)) {
      const known = players.current.name ? others.find(({ name }) => !name) : others[0]
      const next = known ?? newPlayer(players.roster, { name: '', className: '' }, Math.random)
      if (!known) update(next)
      await useDialogs().holding(switching.switchTo(next.id))
    }
    mark(some, true)
    const [only, another] = some
    const { players: words, classes, modes } = t.value
    const told =
      only && !another
        ? words.wasRemoved({ name: players.nameOf(only) })
        : classes.wereRemoved({ count: some.length })
    notices.tell(news ?? told, { label: modes.undo, run: () => restore(some) })
  }

  async function eraseOne(player: Player): Promise<boolean> {
    const teaching = useTeaching()
    // Main does the same to what is stored, but the page would write its own copies back.
    if (teaching.plan) teaching.plan = planWithout(teaching.plan, player)
    await useSession().dispatch({ kind: 'forget-name', name: player.name })
    if (!(await bridge.erasePlayer(player.id))) return false
    players.save({ ...players.roster, players: players.roster.players.filter(({ id }) => id !== player.id) })
    return true
  }

  /** Erases removed players, who go by this name together. It stops at the first who cannot be. */
  async function erase(some: readonly Player[], name: string): Promise<void> {
    for (const { id } of some) erasing.add(id)
    try {
      for (const player of some)
        if (!(await eraseOne(player))) return notices.warn(t.value.players.notErased({ name }))
      notices.tell(t.value.players.wasErased({ name }))
    } finally {
      for (const { id } of some) erasing.delete(id)
    }
  }

  return { add, update, remove, restore, erase }
})
