import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { mixOf } from '../../shared/lists/mixes'
import type { OpenList } from '../../shared/lists/library'
import type { Player } from '../../shared/players/roster'
import { joined, missedIn, wholeList, type Pool } from '../../shared/print/words'
import { useDecks } from '../game/decks'
import { useListLoader } from '../game/list-loader'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { readProgress } from '../game/decks'

/** A title names no more sections than this. */
const MOST_SECTIONS_NAMED = 3

const chosenOf = ({ sections }: OpenList): string[] =>
  sections.flatMap(({ name, isChosen }) => (isChosen ? name : []))

/** Where a sheet's words come from. Sections that are ticked here leave the game's own as they are. */
export const useWordSource = defineStore('word-source', () => {
  const session = useSession()
  const reader = useListLoader()
  const players = usePlayers()
  const t = useMessages()
  const ticked = shallowRef<Record<string, string[]>>({})
  /** Whose missed words are wanted, if not the whole list. */
  const player = shallowRef<Player | null>(null)
  /** Nothing until the first reading is done. */
  const read = shallowRef<{ lists: OpenList[]; pool: Pool }>()
  let readings = 0

  const sectionsOf = (list: OpenList): string[] => ticked.value[list.id] ?? chosenOf(list)

  async function withSections(list: OpenList): Promise<OpenList[]> {
    const sections = ticked.value[list.id]
    if (!sections) return [list]
    if (sections.length === 0) return []
    return reader.readAll([list.id], { readChoices: { ...list.choices, sections } })
  }

  async function poolOf(list: OpenList): Promise<Pool> {
    if (!player.value) return wholeList(list)
    return missedIn(list, await readProgress(list, player.value.id))
  }

  async function refresh(): Promise<void> {
    const reading = ++readings
    await useDecks().load(session.value.listIds)
    const lists: OpenList[] = []
    for (const list of session.lists) lists.push(...(await withSections(list)))
    const pool = joined(await Promise.all(lists.map(poolOf)))
    if (reading === readings) read.value = { lists, pool }
  }

  function titleOf(list: OpenList): string {
    const names = chosenOf(list).filter(Boolean)
    const isPart = chosenOf(list).length < list.sections.length && names.length <= MOST_SECTIONS_NAMED
    return [list.title, ...(isPart ? names : [])].join(' · ')
  }

  const listsTitle = computed(() => {
    const [first, ...others] = read.value?.lists ?? []
    const own = first ? titleOf(first) : ''
    const mixed = others.length > 0 ? t.value.play.mixed({ title: own, others: others.length }) : own
    return mixOf(useTeaching().mixes, session.value.listIds)?.name ?? mixed
  })
  const title = computed(() => [listsTitle.value, player.value?.name].filter(Boolean).join(' · '))

  function choosePlayer(id: Player['id'] | null): Promise<void> {
    player.value = players.active.find((other) => other.id === id) ?? null
    return refresh()
  }

  function tick({ id }: OpenList, sections: string[]): Promise<void> {
    ticked.value = { ...ticked.value, [id]: sections }
    return refresh()
  }

  function clear(): void {
    readings++
    read.value = undefined
    player.value = null
    ticked.value = {}
  }

  return { read, player, listsTitle, title, sectionsOf, refresh, choosePlayer, tick, clear }
})
