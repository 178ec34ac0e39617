import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { withMixRestored, type Mix } from '../../shared/lists/mixes'
import type { MatchPlan } from '../../shared/modes/classroom/teams'
import { bridge } from '../bridge'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages, useSettings } from '../ui/shell/settings'

/** Whether anyone teaches here, the saved mixes, and the set-up of the last match. */
export const useTeaching = defineStore('teaching', () => {
  const notices = useNotices()
  const t = useMessages()
  const plan = shallowRef<MatchPlan | null>(null)
  const mixes = shallowRef<Mix[]>([])

  const isChosen = shallowRef<boolean>()
  const players = usePlayers()
  const settings = useSettings()
  /** Until then there is no Class screen. Naming a class, or saying so on the welcome card, is choosing to teach. */
  const isTeaching = computed(
    () =>
      isChosen.value === true ||
      settings.chosen.audience === 'class' ||
      players.roster.players.some(({ className }) => className),
  )
  /** Someone who plays alone has My words in place of the report. */
  const isAlone = computed(() => !isTeaching.value && players.active.length === 1)

  async function startTeaching(): Promise<void> {
    if (!isChosen.value) await bridge.startTeaching()
    isChosen.value = true
  }

  function keepPlan(latest: MatchPlan): void {
    plan.value = latest
    void bridge.savePlan(latest)
  }

  async function keepMixes(latest: Mix[]): Promise<void> {
    await bridge.saveMixes(latest)
    mixes.value = latest
  }

  async function deleteMix(mix: Mix): Promise<void> {
    const place = mixes.value.indexOf(mix)
    await keepMixes(mixes.value.filter((other) => other !== mix))
    notices.offerUndo(t.value.library.wasDeleted({ title: mix.name }), {
      label: t.value.modes.undo,
      run: () => void keepMixes(withMixRestored(mixes.value, mix, place)),
    })
  }

  return { plan, mixes, isChosen, isTeaching, isAlone, startTeaching, keepPlan, keepMixes, deleteMix }
})
