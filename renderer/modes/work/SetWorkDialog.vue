<!-- Sets work from the lists in play, or changes work that has been set. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { cleanText } from '../../../shared/import/entry'
import { cuesIn } from '../../../shared/modes/spelling/asking'
import { decksOf } from '../../../shared/modes/work'
import { newTask, similarTask, titleFor } from '../../../shared/players/tasks/choosing'
import { isSetFor, LONGEST_TITLE, nextVersion, type Task } from '../../../shared/players/tasks/task'
import { dateOf } from '../../../shared/results/dates'
import { bridge } from '../../bridge'
import { useArchives } from '../../game/archives'
import { useTeaching } from '../../game/teaching'
import { useVoice } from '../../game/voice/store'
import { useWork } from '../../game/work'
import DateField from '../../ui/DateField.vue'
import { dayText } from '../../ui/due'
import ModalDialog from '../../ui/ModalDialog.vue'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import EasierFields from './EasierFields.vue'
import PupilChecks from './PupilChecks.vue'
import { useTaskWords } from './task-words'
import TaskWordFields from './TaskWordFields.vue'

const props = defineProps<{ task?: Task }>()
const players = usePlayers()
const voice = useVoice()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
const today = dateOf(new Date())
const source = useTaskWords(props.task)
const blank = newTask({ now: Date.now(), today, random: Math.random, settings: useSettings().chosen })
const earlier = shallowRef<Task[]>([])
/** What has been chosen in this form. The rest follows the list, and the work that was set last. */
const chosen = shallowRef<Partial<Task>>(props.task ?? {})
const change = (changes: Partial<Task>): void => void (chosen.value = { ...chosen.value, ...changes })
const isNamed = ref(false)
const wasTried = ref(false)
const isSaving = ref(false)

const named = computed(() => players.active.filter(({ name }) => name))
const cues = computed(() =>
  cuesIn(source.lists.length > 0 || !props.task ? source.lists : decksOf(props.task).map(({ list }) => list)),
)

const usual = computed((): Partial<Task> => {
  const last = earlier.value.findLast(({ isReceived }) => !isReceived)
  const [className = ''] = [last?.className, players.current.className, ...players.classNames].filter(
    (name) => name && players.classNames.includes(name),
  )
  const isHeard = source.lists.every(
    (list) => !list.translatedTo && !list.sides && voice.maySpeak(list.language),
  )
  const easierIds = last?.className === className ? last.easierIds : []
  return {
    ...{ title: titleFor(source.lists), className, isForAll: !className, learn: last?.learn ?? 'hangman' },
    test: isHeard ? 'sound' : (cues.value[0] ?? 'sound'),
    ...(last && easierIds.length > 0 && { easierIds, easier: last.easier }),
  }
})
const draft = computed((): Task => ({ ...blank, ...usual.value, ...chosen.value, words: source.words }))
const pupils = computed(() => named.value.filter((player) => isSetFor(draft.value, player)))
const similar = computed(() => !props.task && similarTask(earlier.value, draft.value, today))

/** `null` is everyone, and the empty name is the pupils who are ticked. */
const groups = computed((): Option<string | null>[] => [
  ...[...new Set([...players.classNames, draft.value.className])].flatMap((name) =>
    name ? [[name, name] as const] : [],
  ),
  [null, t.value.report.everyone],
  ...(named.value.length > 0 ? [['', t.value.setWork.chosenPupils] as const] : []),
])
const tests = computed((): Option<Task['test']>[] => [
  ...[...new Set(['sound' as const, ...cues.value, draft.value.test ?? 'sound'])].map(
    (cue) => [cue, t.value.asking.ways[cue]] as const,
  ),
  [null, t.value.setWork.noTest],
])

const problem = computed(() => {
  const { noWords, noPupils, pastDay } = t.value.setWork
  const { isForAll, className, due } = draft.value
  if (source.isEmpty) return noWords
  if (source.isRead && source.words.length === 0) return t.value.files.listGone
  if (!isForAll && !className && pupils.value.length === 0) return noPupils
  return due < today && due !== props.task?.due ? pastDay : ''
})

/** Stores the task, and goes to it on the Class screen. */
async function store(): Promise<Task | undefined> {
  wasTried.value = true
  if (isSaving.value) return undefined
  isSaving.value = true
  const words = await source.settled()
  const easierIds = pupils.value.map(({ id }) => id).filter((id) => draft.value.easierIds.includes(id))
  const title = cleanText(draft.value.title) || titleFor(source.lists) || t.value.tasks.task
  const saved = {
    ...draft.value,
    ...words,
    title,
    easierIds,
    changedAt: nextVersion(draft.value, Date.now()),
  }
  const isStored = !problem.value && (await bridge.saveTask(saved))
  isSaving.value = false
  if (!isStored) return void (problem.value || notices.warn(t.value.app.writeProblem['cannot-write']))
  await Promise.all([useTeaching().startTeaching(), useWork().refresh()])
  dialogs.show({ name: 'class', props: { part: 'work', taskId: saved.id } })
  notices.tell((props.task ? t.value.setWork.wasChanged : t.value.setWork.wasSet)(saved))
  return saved
}

async function saveAsFile(): Promise<void> {
  const saved = await store()
  if (saved) await useArchives().exportTask(saved.id, isNamed.value)
}

const typedIn = ({ target }: Event): string => (target instanceof HTMLInputElement ? target.value : '')

void bridge.readTasks().then((tasks) => (earlier.value = props.task ? [] : tasks))
</script>

<template>
  <ModalDialog :title="props.task ? t.setWork.changeTitle : t.setWork.title" class="set-work" @submit="store">
    <p v-if="similar" class="similar row">
      <span>{{ t.setWork.similar(similar) }}</span>
      <button type="button" @click="dialogs.open({ name: 'setWork', props: { task: similar } })">
        {{ t.setWork.correctIt }}
      </button>
    </p>
    <TaskWordFields :source :is-new="!props.task" />
    <div class="fields">
      <SelectField
        :label="t.setWork.learn"
        :value="draft.learn"
        :options="[...optionsOf(t.setWork.learning), [null, t.setWork.noLearning]]"
        @choose="change({ learn: $event, ...(!$event && { test: draft.test ?? cues[0] ?? 'sound' }) })"
      />
      <SelectField
        :label="t.setWork.test"
        :value="draft.test"
        :options="tests"
        @choose="change({ test: $event, ...(!$event && { learn: draft.learn ?? 'hangman' }) })"
      />
      <SelectField
        v-if="draft.test"
        :label="t.setWork.sittings"
        :value="draft.sittings"
        :options="[1, 2, 3, 5].map((count) => [count, t.setWork.times({ count })] as const)"
        @choose="change({ sittings: $event })"
      />
    </div>
    <p v-if="draft.test === 'sound' && !draft.words.every(({ entry }) => entry.sound)" class="soft note">
      {{ t.setWork.noVoice }}
    </p>
    <div class="fields">
      <label class="field">
        <span>{{ t.setWork.name }}</span>
        <input
          :value="draft.title"
          dir="auto"
          :maxlength="LONGEST_TITLE"
          @input="change({ title: typedIn($event) })"
        />
      </label>
      <SelectField
        :label="t.setWork.forWhom"
        :value="draft.isForAll ? null : draft.className"
        :options="groups"
        @choose="change({ isForAll: $event === null, className: $event ?? '', pupilIds: [] })"
      />
      <DateField
        :label="t.setWork.due"
        :note="dayText(draft.due)"
        :comes-after="today"
        :model-value="draft.due"
        @update:model-value="change({ due: $event })"
      />
    </div>
    <PupilChecks
      v-if="!draft.isForAll && !draft.className"
      :label="t.setWork.chosenPupils"
      :pupils="named"
      :model-value="draft.pupilIds"
      @update:model-value="change({ pupilIds: $event })"
    />
    <EasierFields v-if="pupils.length > 0" :task="draft" :pupils @change="change" />
    <details>
      <summary>{{ t.setWork.showWords({ count: source.words.length }) }}</summary>
      <p dir="auto">{{ source.words.map(({ entry }) => entry.word).join(' · ') }}</p>
    </details>
    <template #buttons>
      <p v-if="wasTried && problem" class="problem" role="alert">{{ problem }}</p>
      <label v-if="pupils.length > 0" class="check">
        <input v-model="isNamed" type="checkbox" />{{ t.setWork.withNames }}
      </label>
      <button type="button" @click="saveAsFile">{{ t.setWork.saveFile }}</button>
      <button class="primary" autofocus>{{ props.task ? t.players.save : t.setWork.title }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.set-work {
  width: 46rem;
}

.set-work :deep(.fields) {
  grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
}

.set-work :deep(summary) {
  min-height: 24px;
  cursor: pointer;
}

.similar {
  padding-block: 0.3rem;
  padding-inline: 0.8rem 0.3rem;
  border-radius: 0.8rem;
  background: var(--accent-wash);
}

.similar span {
  flex: 1 1 12rem;
}

.note {
  margin-top: -0.4rem;
  font-size: 0.85em;
}

.problem {
  flex-basis: 100%;
  text-align: end;
}
</style>
