import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { CLASSIC } from '../../shared/modes/modes'
import { isWaiting, type Work } from '../../shared/players/tasks/work'
import { bridge } from '../bridge'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'
import { useLog } from './log'
import { useSession } from './store'
import { useTeaching } from './teaching'

/** The work that has been set for the current player. */
export const useWork = defineStore('work', () => {
  const session = useSession()
  const players = usePlayers()
  const notices = useNotices()
  const log = useLog()
  const t = useMessages()
  const all = shallowRef<Work[]>([])
  const waiting = computed(() => all.value.filter(isWaiting))
  /** Where someone teaches, the player with no name is taken for the teacher. */
  const isOwn = computed(() => players.current.name !== '' || !useTeaching().isTeaching)
  const inHand = computed(() => (session.value.mode.kind === 'work' ? session.value.mode : undefined))

  const begin = (setup: Work): Promise<void> =>
    session.dispatch({ kind: 'start', choice: { kind: 'work', setup } })

  /** Goes on with a task from where the log says that the player is. */
  async function start(taskId: string): Promise<void> {
    const playerId = players.current.id
    const work = await bridge.readWorkOn(taskId)
    if (work && playerId === players.current.id) await begin(work)
  }

  /** The work in hand may have been corrected, given another test or deleted. */
  async function followTask(): Promise<void> {
    const mode = inHand.value
    const work = mode && (await bridge.readWorkOn(mode.assignment.id))
    if (!mode || mode !== inHand.value) return
    if (!work) await session.dispatch({ kind: 'start', choice: CLASSIC })
    else if (JSON.stringify(work.assignment) !== JSON.stringify(mode.assignment)) await begin(work)
  }

  /** Reads the work again, as after the tasks have changed. */
  async function refresh(): Promise<void> {
    const playerId = players.current.id
    const read = await bridge.readWork(playerId)
    if (playerId !== players.current.id) return
    all.value = read
    await followTask()
  }

  async function handIn(taskId: string): Promise<void> {
    const result = await useDialogs().holding(bridge.handIn(taskId))
    if (!result.ok) notices.warn(t.value.work.cannotHandIn)
    else if (result.value[0]) notices.tell(t.value.work.handedIn({ name: result.value[0] }))
    await refresh()
  }

  /** Shows a player who has just been chosen the work that waits for them, unless they are in the middle of it. */
  async function greet(): Promise<void> {
    const dialogs = useDialogs()
    await dialogs.holding(refresh())
    const isElsewhere = waiting.value.some(({ assignment }) => assignment.id !== inHand.value?.assignment.id)
    if (isOwn.value && isElsewhere && !dialogs.top) dialogs.show('work')
  }

  watch(
    () => players.current.id,
    () => (all.value = []),
    { flush: 'sync' },
  )
  watch([() => log.changes, () => inHand.value?.isResting, () => players.current.className], refresh)

  return { all, waiting, inHand, start, refresh, greet, handIn, isOwn }
})
