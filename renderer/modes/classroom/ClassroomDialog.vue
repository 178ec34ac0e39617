<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { FIRST_PLAN, type MatchPlan } from '../../../shared/modes/classroom/teams'
import { FINISHING_BONUS } from '../../../shared/modes/classroom/team-scores'
import type { Choice } from '../../../shared/modes/modes'
import { cleanText } from '../../../shared/import/entry'
import { dateOf } from '../../../shared/results/dates'
import ChoiceField from '../../ui/ChoiceField.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useListOpener } from '../../game/list-opener'
import { useSession } from '../../game/store'
import { useTeaching } from '../../game/teaching'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages, useSettings } from '../../ui/shell/settings'
import ListChoice from './ListChoice.vue'
import { useMatchLists } from './match-lists'
import SectionChoice from './SectionChoice.vue'
import TeamFields from './TeamFields.vue'

const LENGTHS = [1, 3, 5, 10, 15, 20].map((words) => [words, String(words)] as const)

/** The plan of the match in hand, if there is one. */
const props = defineProps<{ plan?: MatchPlan }>()
const session = useSession()
const teaching = useTeaching()
const opener = useListOpener()
const settings = useSettings()
const dialogs = useDialogs()
const t = useMessages()
const { ids, isInPlay, sectioned, sectionsOf, choose, keepSections, direction, turn, keepDirection } =
  useMatchLists()
const last = teaching.plan ?? props.plan ?? FIRST_PLAN
const teams = shallowRef(last.teams)
const today = dateOf(new Date())
const absent = shallowRef(last.absent?.day === today ? last.absent.ids : [])
const words = shallowRef(last.words)
const scene = shallowRef(settings.chosen.scene)
const lengths = computed((): Option<MatchPlan['words']>[] => [
  ...LENGTHS,
  ['all', t.value.classroom.allWords],
])
const lacksSection = computed(() => sectioned.value.some((list) => sectionsOf(list).length === 0))

async function start(): Promise<void> {
  if (lacksSection.value) return
  const names = teams.value.map(
    ({ name }, index) => cleanText(name) || t.value.modes.team({ team: index + 1 }),
  )
  const lineUp = { members: teams.value.map(({ members }) => members), absent: absent.value }
  const choice: Choice = { kind: 'classroom', setup: { teams: names, words: words.value, lineUp } }
  const isReread = await keepSections()
  await keepDirection()
  teaching.keepPlan({ teams: teams.value, words: words.value, absent: { day: today, ids: absent.value } })
  settings.change({ scene: scene.value })
  if (isReread || !isInPlay.value) return opener.open(ids.value, choice)
  await session.dispatch({ kind: 'start', choice })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.names.classroom" size="medium" @submit="start">
    <TeamFields v-model="teams" v-model:absent="absent" />
    <div class="fields">
      <ListChoice v-model="ids" />
      <SelectField
        v-if="direction"
        :label="t.direction.open"
        :value="direction"
        :options="optionsOf(t.direction.names)"
        @choose="turn"
      />
      <SelectField
        :label="t.settings.scene"
        :value="scene"
        :options="optionsOf(t.settings.scenes)"
        @choose="scene = $event"
      />
    </div>
    <SectionChoice
      v-for="list in sectioned"
      :key="list.id"
      :list
      :model-value="sectionsOf(list)"
      @update:model-value="choose(list, $event)"
    />
    <ChoiceField :label="t.modes.wordsInMatch" :value="words" :options="lengths" @choose="words = $event" />
    <p class="soft">{{ t.classroom.scoring({ bonus: FINISHING_BONUS }) }}</p>
    <template #buttons>
      <p v-if="lacksSection" class="problem" role="alert">{{ t.preview.noSection }}</p>
      <button type="button" @click="dialogs.close()">{{ t.modes.back }}</button>
      <button class="primary" :disabled="lacksSection">{{ t.modes.start }}</button>
    </template>
  </ModalDialog>
</template>
