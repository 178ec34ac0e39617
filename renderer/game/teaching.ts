import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { withMixRestored, type Mix } from '../../shared/lists/mixes'
import type { MatchPlan } from '../../shared/modes/classroom/teams'
import { bridge } from '../bridge'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'

/** The saved mixes, and the set-up of the last match. */
export const useTeaching = defineStore('teaching', () => {
  const notices = useNotices()
  const t = useMessages()
  const plan = shallowRef<MatchPlan | null>(null)
  const mixes = shallowRef<Mix[]>([])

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

  return { plan, mixes, keepPlan, keepMixes, deleteMix }
})
