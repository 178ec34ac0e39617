import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { activePlayers, currentPlayer, type Player, type Roster } from '../../../shared/players/roster'
import { bridge } from '../../bridge'
import { useSettings } from './settings'

/** Fewer players than this are found by eye. */
const FEWEST_TO_SEARCH = 20

/** Who the players are, and which of them is playing. */
export const usePlayers = defineStore('players', () => {
  const settings = useSettings()
  const roster = shallowRef<Roster>({ players: [], currentId: '' })
  const order = computed(() => new Intl.Collator(settings.language, { numeric: true }).compare)
  const sorted = (players: Player[]): Player[] =>
    players.toSorted((a, b) => order.value(a.className, b.className) || order.value(a.name, b.name))
  /** Those who have not been removed, by class and then by name. */
  const active = computed(() => sorted(activePlayers(roster.value)))

  /** The names that more than one player has. */
  const sharedNames = computed(() => {
    const names = roster.value.players.map(({ name }) => name.toLowerCase())
    const unmet = new Set(names)
    return new Set(names.filter((name) => !unmet.delete(name)))
  })

  /** A player's name with their class, if they have one. */
  function nameAndClassOf({ name, className }: Pick<Player, 'name' | 'className'>): string {
    const own = name || settings.messages.players.nameless
    return className ? `${own} (${className})` : own
  }

  function save(changed: Roster): void {
    roster.value = changed
    void bridge.saveRoster(changed)
  }

  return {
    roster,
    save,
    active,
    areMany: computed(() => roster.value.players.length >= FEWEST_TO_SEARCH),
    current: computed(() => currentPlayer(roster.value)),
    removed: computed(() => sorted(roster.value.players.filter(({ isRemoved }) => isRemoved))),
    classNames: computed(() => [...new Set(active.value.map(({ className }) => className))].filter(Boolean)),
    /** What to call a player, who may have no name. Namesakes are told apart by their class. */
    nameOf: ({ name, className }: Pick<Player, 'name' | 'className'>): string =>
      nameAndClassOf({ name, className: sharedNames.value.has(name.toLowerCase()) ? className : '' }),
    nameAndClassOf,
  }
})
