import { computed, reactive, shallowRef, watch } from 'vue'
import type { Direction } from '../../../shared/lists/direction'
import type { OpenList } from '../../../shared/lists/library'
import { chooseWords, countIn, taskListOf } from '../../../shared/players/tasks/choosing'
import { MOST_TASK_WORDS, type Task, type TaskList } from '../../../shared/players/tasks/task'
import { useDirections } from '../../game/directions'
import { fetchList } from '../../game/list-loader'
import { useSession } from '../../game/store'

/** How many words are taken from a list that is too long to set whole. */
const USUAL_SAMPLE = 20

const chosenOf = ({ sections }: OpenList): string[] =>
  sections.flatMap(({ name, isChosen }) => (isChosen ? name : []))

/** A list as it is now, with these sections or else with its own. With an empty choice it has them all. */
async function readWith(id: string, sections: string[] | undefined): Promise<OpenList | undefined> {
  const own = await fetchList(id, null)
  const read = own.ok && sections ? await fetchList(id, { ...own.value.choices, sections }) : own
  return read.ok ? read.value : undefined
}

/** The words of a task that is being set or changed. What is chosen here changes nothing of how the lists are played. */
export function useTaskWords(before: Task | undefined) {
  const session = useSession()
  const directions = useDirections()
  const seed = Math.floor(Math.random() * 2 ** 32)
  const ids = shallowRef(before?.lists.map(({ id }) => id) ?? session.value.listIds)
  /** The sections that have been ticked here, by list. */
  const sections = shallowRef(new Map<string, string[]>())
  const sectionsToRead = (id: string) =>
    sections.value.get(id) ?? before?.lists.find((list) => list.id === id)?.sections
  const isEmpty = computed(() => ids.value.some((id) => sections.value.get(id)?.length === 0))
  const lists = shallowRef(before || session.lists.length < ids.value.length ? [] : session.lists)
  const isRead = shallowRef(false)
  const chosenCount = shallowRef(before?.mostWords ?? undefined)
  const chosenDirection = shallowRef(
    before && (before.lists.find(({ sides }) => sides)?.sides?.direction ?? 'usual'),
  )
  const total = computed(() => countIn(lists.value))
  const reversible = computed(() => lists.value.filter(directions.canReverse))
  const direction = computed(
    () => reversible.value[0] && (chosenDirection.value ?? directions.of(reversible.value[0])),
  )
  const count = computed(() =>
    Math.min(total.value, chosenCount.value ?? (total.value > MOST_TASK_WORDS ? USUAL_SAMPLE : total.value)),
  )
  const words = computed(() =>
    lists.value.length > 0
      ? chooseWords(lists.value, count.value, { before: before?.words, seed })
      : (before?.words ?? []),
  )
  let reading: Promise<unknown> = Promise.resolve()

  async function read(): Promise<void> {
    const wanted = [ids.value, sections.value]
    const read: OpenList[] = []
    for (const id of ids.value) {
      const list = await readWith(id, sectionsToRead(id))
      if (list) read.push(list)
    }
    if (wanted[0] !== ids.value || wanted[1] !== sections.value) return
    lists.value = before && read.length < ids.value.length ? [] : read
    isRead.value = true
  }
  watch([ids, sections], () => (reading = reading.then(read)), { immediate: true })
  watch(ids, () => (chosenCount.value = chosenDirection.value = undefined))

  function choose({ id }: OpenList, names: string[]): void {
    sections.value = new Map(sections.value).set(id, names)
    chosenCount.value = undefined
  }

  async function sidesOf(list: OpenList): Promise<TaskList['sides']> {
    if (!direction.value || !reversible.value.includes(list)) return undefined
    return {
      direction: direction.value,
      wordLanguage: list.language,
      clueLanguage: await directions.clueLanguage(list),
    }
  }

  /** The lists and words for the task, once the last choice has been read. */
  async function settled(): Promise<Pick<Task, 'lists' | 'words' | 'mostWords'>> {
    await reading
    const read = await Promise.all(lists.value.map(async (list) => taskListOf(list, await sidesOf(list))))
    return {
      lists: read.length > 0 ? read : (before?.lists ?? []),
      words: words.value,
      mostWords: chosenCount.value ?? null,
    }
  }

  return reactive({
    ...{ ids, lists, isRead, isEmpty, total, count, words, direction, choose, settled },
    sectionsOf: (list: OpenList): string[] => sections.value.get(list.id) ?? chosenOf(list),
    open: (chosen: string[]) => (ids.value = [...chosen]),
    take: (chosen: number) => (chosenCount.value = chosen < total.value ? chosen : undefined),
    turn: (chosen: Direction) => (chosenDirection.value = chosen),
  })
}
