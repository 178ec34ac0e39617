<!-- The work that has been set: who has handed it in, who has not, and the marks. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, onBeforeUnmount, ref, shallowRef } from 'vue'
import type { Player } from '../../../shared/players/roster'
import { isIn, type TaskOverview } from '../../../shared/players/tasks/overview'
import { nextVersion, type Task } from '../../../shared/players/tasks/task'
import { bridge } from '../../bridge'
import { useArchives } from '../../game/archives'
import { useWork } from '../../game/work'
import TestAnswers from '../../results/marks/TestAnswers.vue'
import { dueText } from '../../ui/due'
import ModalDialog from '../../ui/ModalDialog.vue'
import SelectField from '../../ui/SelectField.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import { someOf } from '../problems'
import TaskTable from './TaskTable.vue'

const props = defineProps<{ taskId?: string }>()
const players = usePlayers()
const work = useWork()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
const all = shallowRef<TaskOverview[]>()
const chosenId = ref(props.taskId)
const openMark = shallowRef<{ player: Player; id: string }>()
const isNamed = ref(false)

/** The work of a class that has been put away is out of sight with it. */
const listed = computed(
  () => all.value?.filter(({ task, rows }) => rows.length > 0 || task.pupilIds.length === 0) ?? [],
)
const shown = computed(() => listed.value.find(({ task }) => task.id === chosenId.value) ?? listed.value[0])
const opened = computed(() => {
  const { player, id } = openMark.value ?? {}
  const mark = shown.value?.rows
    .find(({ playerId }) => playerId === player?.id)
    ?.marks.find((one) => one.id === id)
  return player && mark && { player, mark }
})

/** Once any are in, the few who are not would be far down the table. */
const hint = computed(() => {
  const rows = shown.value?.rows ?? []
  const missing = players.active.filter(({ id }) => rows.some((row) => row.playerId === id && !isIn(row)))
  if (!rows.some(isIn)) return t.value.tasks.dropHint
  return missing.length > 0 ? t.value.tasks.notYet({ names: someOf(missing.map(players.nameOf)) }) : ''
})

const nameOf = ({ title, className, due }: Task): string =>
  [title, className, dueText(due)].filter(Boolean).join(' · ')

async function read(): Promise<void> {
  all.value = await bridge.readTaskOverview()
}

async function changed(storing: Promise<boolean>): Promise<boolean> {
  const isStored = await storing
  if (!isStored) notices.warn(t.value.app.writeProblem['cannot-write'])
  await Promise.all([read(), work.refresh()])
  return isStored
}

async function remove(task: Task): Promise<void> {
  const undo = { label: t.value.modes.undo, run: () => void changed(bridge.saveTask(task)) }
  if (await changed(bridge.deleteTask(task.id))) notices.offerUndo(t.value.tasks.wasDeleted(task), undo)
}

/** A pupil may have sat it on several laptops, so they are allowed one more than they have had. */
async function allowAnother(task: Task, player: Player, taken: number): Promise<void> {
  const own = Array<string>(taken + 1 - task.sittings).fill(player.id)
  const retakeIds = [...task.retakeIds.filter((id) => id !== player.id), ...own]
  if (await changed(bridge.saveTask({ ...task, retakeIds, changedAt: nextVersion(task, Date.now()) })))
    notices.tell(t.value.tasks.allowed({ name: players.nameOf(player) }))
}

void read()
onBeforeUnmount(() => void bridge.closeReport())
</script>

<template>
  <ModalDialog :title="t.classes.title" @leave="opened ? (openMark = undefined) : dialogs.close()">
    <template v-if="shown && !opened" #tools>
      <SelectField
        class="task"
        :label="t.tasks.task"
        :value="shown.task.id"
        :options="listed.map(({ task }) => [task.id, nameOf(task)] as const)"
        @choose="chosenId = $event"
      />
      <button type="button" class="primary end" @click="dialogs.open({ name: 'setWork', props: {} })">
        <Plus aria-hidden="true" />{{ t.setWork.title }}…
      </button>
    </template>
    <template v-if="shown">
      <TestAnswers
        v-if="opened"
        v-bind="opened"
        :title="shown.task.title"
        @back="openMark = undefined"
        @changed="read"
      />
      <template v-else>
        <p>
          <b v-if="shown.rows.length > 0" class="count">{{
            t.tasks.countIn({ done: shown.rows.filter(isIn).length, count: shown.rows.length })
          }}</b>
          <span class="soft">{{ hint }}</span>
        </p>
        <TaskTable
          v-if="shown.rows.length > 0"
          v-bind="shown"
          @open="(player, id) => (openMark = { player, id })"
          @allow="allowAnother"
        />
      </template>
    </template>
    <div v-else-if="all" class="none stack">
      <p>{{ t.tasks.none }}</p>
      <button type="button" class="primary" @click="dialogs.open({ name: 'setWork', props: {} })">
        <Plus aria-hidden="true" />{{ t.setWork.title }}…
      </button>
    </div>
    <template v-if="shown && !opened" #buttons>
      <button type="button" @click="dialogs.open({ name: 'setWork', props: { task: shown.task } })">
        {{ t.tasks.change }}
      </button>
      <button type="button" class="quiet delete" @click="remove(shown.task)">{{ t.tasks.delete }}</button>
      <label class="check"><input v-model="isNamed" type="checkbox" />{{ t.setWork.withNames }}</label>
      <button type="button" @click="useArchives().exportTask(shown.task.id, isNamed)">
        {{ t.setWork.saveFile }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.task {
  flex: 1 1 14rem;
}

.end {
  align-self: end;
}

.count {
  margin-inline-end: 0.8em;
}

.none {
  align-items: center;
  max-width: 32rem;
  margin: auto;
  text-align: center;
}

.delete {
  margin-inline-end: auto;
}
</style>
