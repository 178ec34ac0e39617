import { defineStore } from 'pinia'
import { watch } from 'vue'
import type { ReplyOf } from '../../shared/ipc/contract'
import { withCommon } from '../../shared/players/own-settings'
import { isOver } from '../../shared/game/session/session'
import { definitionOf } from '../../shared/modes/modes'
import { bridge } from '../bridge'
import { useDecks } from '../game/decks'
import { useSession } from '../game/store'
import { useTeaching } from '../game/teaching'
import { useUnfinished } from '../game/unfinished'
import { useDialogs } from '../ui/shell/dialogs'
import { useLock } from '../ui/shell/lock'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useSettings } from '../ui/shell/settings'
import { useLog } from '../game/log'

/** Handing the game from one player to another. */
export const useSwitching = defineStore('switching', () => {
  const players = usePlayers()
  const session = useSession()
  const settings = useSettings()
  const decks = useDecks()
  const notices = useNotices()
  const unfinished = useUnfinished()
  let lastSwitch: Promise<unknown> = Promise.resolve()

  // A new player is welcomed once, as soon as nothing else is open. A pupil's settings are the teacher's to choose.
  watch(
    () => settings.chosen.isNew && !useDialogs().holdsPlay,
    (isDue) => {
      if (!isDue) return
      settings.change({ isNew: false })
      if (!useLock().isLocked && !useTeaching().isTeaching) useDialogs().open({ name: 'welcome' })
    },
  )

  /** A match stays with the player under whom it was begun. */
  function tellOfMatch(): void {
    const { current } = players
    const { matchWaits, backToMatch } = settings.messages.players
    if (definitionOf(session.value.mode).isMatch && !isOver(session.value))
      notices.offerUndo(matchWaits({ name: players.nameOf(current) }), {
        label: backToMatch,
        run: () => void switchTo(current.id),
      })
  }

  /**
   * Nothing is awaited here, and main takes requests in order. So all that was sent before the roster goes to the
   * player who leaves, and all that is sent after it to the one who comes.
   */
  function handOver(id: string, next: ReplyOf<'readPlayer'>): Promise<unknown> | undefined {
    if (!players.active.some((player) => player.id === id)) return undefined
    session.save()
    notices.clearPersonal()
    tellOfMatch()
    players.save({ ...players.roster, currentId: id })
    settings.chosen = withCommon(next.settings, settings.chosen)
    return resumeMatch(next)
  }

  function resumeMatch(next: ReplyOf<'readPlayer'>): Promise<unknown> {
    const wasFullScreen = definitionOf(session.value.mode).isFullScreen
    session.feedback = undefined
    session.value = next.session
    if (wasFullScreen && !definitionOf(next.session.mode).isFullScreen) void bridge.setFullScreen(false)
    void useLog().startOver()
    // A saved round shows at once, however long its player's log is. The next deal waits for the lists.
    void decks.startOver(next.session.listIds)
    return session.dispatch({ kind: 'launch', ending: next.ending })
  }

  /** Brings up another player's round, settings and progress. */
  function switchTo(id: string): Promise<void> {
    const inTurn = async (): Promise<void> => {
      if (id === players.current.id || !players.active.some((player) => player.id === id)) return
      const next = await bridge.readPlayer(id)
      await unfinished.whenNone(() => handOver(id, next))
    }
    const done = lastSwitch.then(inTurn, inTurn)
    lastSwitch = done
    return done
  }

  /** Lets main change the players, their games and the lists, and then goes on from what it holds. */
  async function afterChangeOnDisk<Value>(change: () => Promise<Value>): Promise<Value> {
    const outcome = await unfinished.whenNone(() => {
      session.save()
      return change()
    })
    const stored = await bridge.start()
    await unfinished.whenNone(() => {
      players.roster = stored.roster
      settings.chosen = stored.settings
      Object.assign(useTeaching(), stored.teaching)
      useLock().listIds = stored.lockedLists
      decks.keepOnly([])
      return resumeMatch(stored)
    })
    return outcome
  }

  return { switchTo, afterChangeOnDisk }
})
