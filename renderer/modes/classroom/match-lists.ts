import { computed, shallowRef, watch } from 'vue'
import type { OpenList } from '../../../shared/lists/library'
import type { Direction } from '../../../shared/lists/direction'
import { bridge } from '../../bridge'
import { useDirections } from '../../game/directions'
import { useListLoader } from '../../game/list-loader'
import { useSession } from '../../game/store'

const chosenOf = ({ sections }: OpenList): string[] =>
  sections.flatMap(({ name, isChosen }) => (isChosen ? name : []))

/** The lists that a match is being set up with, with their sections and direction. They start as those in play. */
export function useMatchLists() {
  const session = useSession()
  const reader = useListLoader()
  const directions = useDirections()
  const ids = shallowRef(session.value.listIds)
  const lists = shallowRef<OpenList[]>([])
  /** The sections that the teacher has changed, by list. */
  const changed = shallowRef<Record<string, string[]>>({})
  const sectionsOf = (list: OpenList): string[] => changed.value[list.id] ?? chosenOf(list)
  const reversible = computed(() => lists.value.filter(directions.canReverse))
  const chosenDirection = shallowRef<Direction>()
  /** Nothing for lists that play only one way round. */
  const direction = computed(
    () => reversible.value[0] && (chosenDirection.value ?? directions.of(reversible.value[0])),
  )
  const isInPlay = computed(() => ids.value.join() === session.value.listIds.join())

  watch(
    ids,
    async (wanted) => {
      lists.value = isInPlay.value ? session.lists : []
      if (lists.value.length === wanted.length) return
      const read = await reader.readAll(wanted)
      if (ids.value === wanted) lists.value = read
    },
    { immediate: true },
  )

  /** Stores the sections as the lists' own choice, as the preview does. Tells whether any had changed. */
  async function keepSections(): Promise<boolean> {
    void bridge.markUsed(ids.value)
    const touched = lists.value.filter((list) => sectionsOf(list).join('\n') !== chosenOf(list).join('\n'))
    for (const list of touched) {
      const isWhole = sectionsOf(list).length === list.sections.length
      await bridge.chooseSections(list.id, isWhole ? null : sectionsOf(list))
    }
    return touched.length > 0
  }

  async function keepDirection(): Promise<void> {
    for (const list of reversible.value)
      if (direction.value && direction.value !== directions.of(list))
        await directions.choose(list, direction.value)
  }

  return {
    ids,
    direction,
    turn: (chosen: Direction) => (chosenDirection.value = chosen),
    keepDirection,
    isInPlay,
    sectioned: computed(() => lists.value.filter(({ sections }) => sections.length > 1)),
    sectionsOf,
    choose: ({ id }: OpenList, names: string[]) => (changed.value = { ...changed.value, [id]: names }),
    keepSections,
  }
}
