<!-- Asks for the class that some pupils are to be in: their own under a new name, or another. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { cleanText } from '../../../shared/import/entry'
import { nextYearOf, withMoved } from '../../../shared/players/classes'
import type { Player } from '../../../shared/players/roster'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import ClassField from '../ClassField.vue'
import { explain, someOf } from '../problems'
import { renameInTasks } from './class-tasks'

const props = defineProps<{ purpose: 'rename' | 'moveUp' | 'move'; pupils: Player[] }>()
const players = usePlayers()
const dialogs = useDialogs()
const t = useMessages()
const field = useTemplateRef('field')
const isWhole = props.purpose !== 'move'
const before = props.pupils[0]?.className ?? ''
const typed = ref({ rename: before, moveUp: nextYearOf(before), move: '' }[props.purpose])
const name = computed(() => cleanText(typed.value))
const title = computed(() =>
  t.value.classes.titles[props.purpose]({
    name: isWhole ? before : someOf(props.pupils.map(players.nameOf)),
  }),
)
const moved = computed(() => withMoved(players.roster, props.pupils, name.value))

/** Two classes are joined only by moving pupils, since that cannot be taken back. */
const problem = computed(() => {
  const isTaken = (other: string): boolean =>
    other !== before && other.toLowerCase() === name.value.toLowerCase()
  if (isWhole && !name.value) return t.value.players.empty
  if (isWhole && players.classNames.some(isTaken)) return t.value.classes.taken({ name: name.value })
  return moved.value.ok ? '' : explain(moved.value.problem.code, [moved.value.problem.name], t.value)
})

async function save(): Promise<void> {
  if (problem.value || !moved.value.ok) return
  const className = name.value
  players.save(moved.value.value)
  dialogs.close()
  if (isWhole) await renameInTasks(before, className)
}

onMounted(() => field.value?.select())
</script>

<template>
  <ModalDialog :title @submit="save">
    <label v-if="isWhole" class="field">
      <span>{{ t.classes.newName }}</span>
      <input
        ref="field"
        v-model="typed"
        dir="auto"
        spellcheck="false"
        :aria-invalid="Boolean(problem)"
        autofocus
      />
    </label>
    <ClassField v-else v-model="typed" autofocus />
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    <p v-else class="soft">{{ t.classes.keeps }}</p>
    <template #buttons>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary" :disabled="Boolean(problem)">{{ t.players.save }}</button>
    </template>
  </ModalDialog>
</template>
