<!-- The end of a day's practice: its stars and words, what tomorrow holds, and a way to go on. -->
<script setup lang="ts">
import { CircleCheckBig, CornerDownLeft, ListChecks } from '@lucide/vue'
import { computed } from 'vue'
import { starsOf, type WordSet } from '../../../shared/game/sets/word-set'
import { planFor, planForMore, sizeOf, type Plan } from '../../../shared/modes/practice/plan'
import { addDays } from '../../../shared/results/dates'
import { useSession } from '../../game/store'
import ScreenHeading from '../../play/ScreenHeading.vue'
import NewReward from '../../play/sets/NewReward.vue'
import SetWords from '../../play/sets/SetWords.vue'
import StarRow from '../../play/sets/StarRow.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import { planInWords } from './wording'

defineProps<{ set: WordSet }>()
const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const planning = computed(() => session.dealContext())
const today = computed(() => planFor(planning.value))
const isDone = computed(() => sizeOf(today.value) === 0)
const inWords = ({ due, fresh }: Plan) => ({ plan: planInWords(due.length, fresh.length, t.value) })

const outlook = computed(() => {
  const { practice } = t.value
  if (!isDone.value) return practice.stillToday(inWords(today.value))
  const tomorrow = planFor({ ...planning.value, today: addDays(planning.value.today, 1) })
  return sizeOf(tomorrow) > 0 ? practice.tomorrow(inWords(tomorrow)) : practice.nothingTomorrow
})

const goOnLabel = computed(() => {
  const { practice } = t.value
  if (!isDone.value) return practice.goOn
  const { due, fresh } = planForMore(planning.value)
  if (fresh.length > 0) return practice.moreNew({ words: fresh.length })
  return due.length > 0 ? practice.ahead({ words: due.length }) : ''
})

const goOn = (): Promise<void> => session.dispatch({ kind: 'command', mode: 'practice', command: 'go-on' })

// A key that is still held from the last round must not skip the end.
onWindow('keydown', (event) => {
  if (event.key !== 'Enter' || event.repeat || dialogs.top) return
  if (!(event.target instanceof HTMLButtonElement)) void goOn()
})
</script>

<template>
  <section class="practice-end">
    <StarRow v-if="set.size > 0" class="stars" :stars="starsOf(set)" />
    <CircleCheckBig v-else class="tick" aria-hidden="true" />
    <div>
      <ScreenHeading aria-describedby="outlook">{{
        isDone ? t.practice.done : t.practice.thoseDone
      }}</ScreenHeading>
      <p id="outlook">{{ outlook }}</p>
      <NewReward :stars="starsOf(set)" />
    </div>
    <SetWords v-if="set.size > 0" :words="set.words" />
    <div class="row">
      <button type="button" @click="dialogs.show('statistics')">
        <ListChecks aria-hidden="true" />{{ t.myWords.title }}
      </button>
      <button type="button" @click="session.dispatch({ kind: 'start', choice: { kind: 'solo' } })">
        {{ t.modes.names.solo }}
      </button>
      <button v-if="goOnLabel" type="button" class="primary" @click="goOn">
        {{ goOnLabel }}<CornerDownLeft aria-hidden="true" />
      </button>
    </div>
  </section>
</template>

<style scoped>
.practice-end {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  align-items: center;
  justify-content: center;
  min-height: 0;
  padding: 0 1rem 1.2rem;
  text-align: center;
}

.stars {
  zoom: 0.6;
}

.tick {
  font-size: 4rem;
  color: var(--accent);
  stroke-width: 1.4;
}

h2 {
  font-size: 2.2rem;
  color: var(--accent);
}

p,
.row {
  justify-content: center;
  font-size: 1.1rem;
}
</style>
