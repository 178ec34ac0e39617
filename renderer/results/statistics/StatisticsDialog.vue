<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Statistics } from '../../../shared/results/statistics'
import type { ResetSummary } from '../../../shared/results/timeline'
import { bridge } from '../../bridge'
import CoachFigures from '../coach/CoachFigures.vue'
import ConfirmBar from '../../ui/ConfirmBar.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { useMessages, useSettings } from '../../ui/shell/settings'
import KeyFigures from './KeyFigures.vue'
import MissesChart from './MissesChart.vue'
import { useResets } from './resets'
import { useLog } from '../../game/log'
import ChoiceField from '../../ui/ChoiceField.vue'
import { useTeaching } from '../../game/teaching'
import { useLock } from '../../ui/shell/lock'
import MyWords from '../MyWords.vue'
import OwnResults from '../OwnResults.vue'

type View = 'words' | 'statistics' | 'history' | 'marks'

const props = defineProps<{ startsOnWords?: boolean }>()
const teaching = useTeaching()
const lock = useLock()
const own = useTemplateRef('own')
const resets = useResets()
const log = useLog()
const settings = useSettings()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
const statistics = shallowRef<Statistics>()
const latestReset = shallowRef<ResetSummary | null>(null)
const listId = ref<string | null>(null)
const isAsking = ref(false)
/** Someone who plays for the game's sake has no words to learn. */
const view = ref<View>(props.startsOnWords || settings.chosen.audience !== 'games' ? 'words' : 'statistics')
const names = computed((): Record<View, string> => ({
  words: t.value.myWords.title,
  statistics: t.value.statistics.title,
  history: t.value.myWords.history,
  marks: t.value.report.views.marks,
}))
/** The last two are the report's, which the lock keeps from a pupil. */
const views = computed(() => optionsOf(names.value).slice(0, teaching.isAlone && !lock.isLocked ? 4 : 2))
const figures = computed(
  () => statistics.value?.lists.find(({ id }) => id === listId.value)?.figures ?? statistics.value?.overall,
)
const lists = computed((): Option<string | null>[] => [
  [null, t.value.statistics.allLists],
  ...(statistics.value?.lists ?? []).map(({ id, title }) => [id, title] as const),
])

async function load(): Promise<void> {
  const [read, reset] = await Promise.all([bridge.readStatistics(), bridge.latestReset()])
  statistics.value = read
  latestReset.value = reset
  listId.value = null
}

const dateOf = (at: number): string =>
  new Date(at).toLocaleDateString(settings.language, { dateStyle: 'long' })

async function exportCsv(): Promise<void> {
  const exported = await bridge.exportStatistics()
  if (!exported.ok) notices.warn(t.value.app.writeProblem[exported.problem])
  else if (exported.value === 'saved') notices.tell(t.value.app.saved)
}

function reset(): void {
  isAsking.value = false
  void resets.reset()
}

watch(() => log.changes, load, { immediate: true })
</script>

<template>
  <ModalDialog :title="names[view]" size="large" @leave="own ? own.leave() : dialogs.close()">
    <template #tools>
      <ChoiceField
        class="unlabelled"
        :label="t.report.show"
        :value="view"
        :options="views"
        @choose="view = $event"
      />
    </template>
    <MyWords v-if="view === 'words'" />
    <OwnResults v-else-if="view !== 'statistics'" ref="own" :view="view === 'marks' ? 'marks' : 'words'" />
    <template v-else-if="figures?.rounds">
      <SelectField
        class="unlabelled"
        :label="t.statistics.list"
        :value="listId"
        :options="lists"
        @choose="listId = $event"
      />
      <KeyFigures :figures />
      <MissesChart :rounds="figures.latest" />
      <CoachFigures v-if="settings.chosen.coach" :key="`${listId} ${log.changes}`" :list-id />
      <section v-if="figures.mostMissed.length > 0">
        <h3>{{ t.statistics.mostMissed }}</h3>
        <ol>
          <li v-for="{ word, lost } in figures.mostMissed" :key="word">
            <bdi class="one-line">{{ word }}</bdi><span class="soft">{{
              t.statistics.timesLost({ times: lost })
            }}</span>
          </li>
        </ol>
      </section>
    </template>
    <p v-else-if="figures" class="soft">{{ t.statistics.none }}</p>
    <div v-if="latestReset && view === 'statistics'" class="row set-aside">
      <p class="soft">
        {{ t.statistics.setAside({ date: dateOf(latestReset.at), rounds: latestReset.rounds }) }}
      </p>
      <button type="button" @click="resets.undo(latestReset.id)">{{ t.statistics.undoReset }}</button>
    </div>
    <template v-if="statistics && view === 'statistics'" #buttons>
      <ConfirmBar
        v-if="isAsking"
        :question="t.statistics.resetQuestion"
        :yes="t.statistics.resetAll"
        :no="t.app.cancel"
        @yes="reset"
        @no="isAsking = false"
      />
      <template v-else>
        <template v-if="statistics.overall.rounds > 0">
          <button type="button" class="reset" @click="isAsking = true">{{ t.statistics.reset }}</button>
          <button type="button" @click="exportCsv">{{ t.statistics.export }}</button>
        </template>
        <button
          v-if="!teaching.isAlone"
          type="button"
          @click="dialogs.open({ name: 'class', props: { part: 'results' } })"
        >
          {{ t.report.title }}
        </button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* Far from where the question's answers come up. */
.reset {
  margin-inline-end: auto;
}

.set-aside {
  justify-content: space-between;
  padding-top: 0.6rem;
  border-top: 1px solid var(--faint-line);
}

h3 {
  font-size: 1em;
}

ol {
  columns: 16rem;
  column-gap: 2rem;
}

li {
  display: flex;
  gap: 0.6em;
  white-space: nowrap;
}

li bdi {
  font-weight: 700;
}
</style>
