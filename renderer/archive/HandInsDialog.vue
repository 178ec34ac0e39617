<!-- Takes in files that were handed in, asks about any names that are in doubt, and goes on to the marks. -->
<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import type { HandInsAdded, SenderAnswer, SenderQuestion } from '../../shared/archive/hand-ins'
import { bridge } from '../bridge'
import { useLog } from '../game/log'
import { useTeaching } from '../game/teaching'
import { someOf } from '../players/problems'
import ModalDialog from '../ui/ModalDialog.vue'
import type { Option } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useImportProgress } from '../ui/shell/import-progress'
import { useNotices } from '../ui/shell/notices'
import { usePlayers } from '../ui/shell/players'
import { useMessages } from '../ui/shell/settings'

/** A pupil's id, `null` for a new pupil, or nothing to leave the files out. */
type Answer = string | null | undefined

const props = defineProps<{ ids: string[] }>()
const players = usePlayers()
const progress = useImportProgress()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
/** How many files are being read. */
const reading = ref(0)
const rounds = shallowRef<HandInsAdded[]>([])
const answers = ref(new Map<string, Answer>())
const questions = computed(() => rounds.value[0]?.questions ?? [])
const named = computed(() => players.active.filter(({ name }) => name))

let isOpen = true

/** With no likely pupil, a name is a new one only where the teacher has listed nobody. */
const answerTo = ({ key, likelyId, expectedIds }: SenderQuestion): Answer =>
  answers.value.has(key) ? answers.value.get(key) : (likelyId ?? (expectedIds.length > 0 ? undefined : null))

function optionsFor({ expectedIds }: SenderQuestion): Option<Answer>[] {
  const rank = (id: string): number => Number(!expectedIds.includes(id))
  const pupils = named.value.toSorted((a, b) => rank(a.id) - rank(b.id))
  return [
    [undefined, t.value.handIns.leaveOut],
    [null, t.value.handIns.newPupil],
    ...pupils.map((pupil) => [pupil.id, players.nameAndClassOf(pupil)] as const),
  ]
}

async function add(ids: string[], given: SenderAnswer[]): Promise<void> {
  reading.value = ids.length
  progress.fraction = 0
  rounds.value = [...rounds.value, await bridge.addHandIns(ids, given)]
  if (given.some(({ playerId }) => playerId === null)) players.roster = (await bridge.start()).roster
}

function describe({ name, code }: HandInsAdded['problems'][number]): string {
  if (code === 'not-handed-in') return t.value.handIns.notHandedIn({ name })
  return code === 'too-large' ? t.value.handIns.tooLarge({ name }) : t.value.archive.problem[code]({ name })
}

function warnOfProblems(leftOut: SenderQuestion[]): void {
  const problems = rounds.value.flatMap((round) => round.problems)
  const details = problems.map((problem) => ({ text: describe(problem) }))
  const names = someOf(problems.map(({ name }) => name))
  if (details[1])
    notices.add({
      kind: 'warning',
      text: t.value.handIns.notAdded({ count: details.length, names }),
      details,
    })
  else if (details[0]) notices.warn(details[0].text)
  const files = leftOut.flatMap((question) => question.files.map(({ name }) => name))
  if (files.length > 0) notices.warn(t.value.handIns.leftOut({ names: someOf(files) }))
}

/** Shows the latest task that was answered, and says what came of the files. */
async function finish(leftOut: SenderQuestion[]): Promise<void> {
  const sum = (figure: 'files' | 'answers'): number =>
    rounds.value.reduce((total, round) => total + round[figure], 0)
  const counts = { files: sum('files'), answers: sum('answers') }
  const [taskId] = rounds.value.flatMap(({ taskIds }) => taskIds)
  const isUnknown = rounds.value.some(({ hasUnknownTask }) => hasUnknownTask)
  await Promise.all([counts.files > 0 && useTeaching().startTeaching(), useLog().reread()])
  if (counts.files === 0 && isOpen) dialogs.close()
  if (counts.files > 0)
    dialogs.show({ name: 'class', props: taskId ? { part: 'work', taskId } : { part: 'results' } })
  warnOfProblems(leftOut)
  const { added, nothingNew, unknownTask } = t.value.handIns
  if (counts.files > 0)
    notices.tell(`${(counts.answers > 0 ? added : nothingNew)(counts)} ${isUnknown ? unknownTask : ''}`)
}

async function addAnswered(): Promise<void> {
  if (reading.value > 0) return
  const leftOut = questions.value.filter((question) => answerTo(question) === undefined)
  const answered = questions.value.filter((question) => !leftOut.includes(question))
  const given = answered.map((question) => ({ key: question.key, playerId: answerTo(question) ?? null }))
  await add(
    answered.flatMap(({ files }) => files.map(({ id }) => id)),
    given,
  )
  await finish([...leftOut, ...(rounds.value[1]?.questions ?? [])])
}

/** If another dialog has taken this one's place meanwhile, the files in doubt are named as left out. */
async function begin(): Promise<void> {
  await add(props.ids, [])
  if (questions.value.length > 0 && isOpen) reading.value = 0
  else await finish(questions.value)
}

onUnmounted(() => (isOpen = false))
void begin()
</script>

<template>
  <ModalDialog
    :title="t.handIns.title"
    size="medium"
    class="hand-ins"
    @submit="addAnswered"
    @leave="reading > 0 || finish(questions)"
  >
    <template v-if="reading > 0">
      <p id="adding" role="status">{{ t.handIns.reading({ count: reading }) }}</p>
      <progress :value="progress.fraction" aria-labelledby="adding" />
    </template>
    <template v-else>
      <p role="status">
        {{
          rounds[0]?.answers ? t.handIns.added({ files: rounds[0].files, answers: rounds[0].answers }) : ''
        }}
        {{ t.handIns.ask }}
      </p>
      <SelectField
        v-for="question in questions"
        :key="question.key"
        class="question"
        :label="t.handIns.question({ name: question.name })"
        :value="answerTo(question)"
        :options="optionsFor(question)"
        @choose="answers.set(question.key, $event)"
      >
        <small class="soft one-line">{{ someOf(question.files.map(({ name }) => name)) }}</small>
      </SelectField>
    </template>
    <template v-if="reading === 0" #buttons>
      <button class="primary">{{ t.archive.add }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
progress {
  width: 100%;
  margin-bottom: 0.5rem;
}

.question {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0 1rem;
  align-items: center;
  overflow-wrap: anywhere;
}

.question > :deep(label) {
  font-size: 1em;
  font-weight: 700;
  color: var(--ink);
}

.question > :deep(select) {
  grid-area: 1 / 2 / 3;
}
</style>
