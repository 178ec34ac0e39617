<script setup lang="ts">
import { FileSpreadsheet, X } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { cleanText } from '../../../shared/import/entry'
import { NAME_PROBLEMS, withPupils, type Added, type Pupil } from '../../../shared/players/changes'
import { pupilsOf, readClassList, type Reading } from '../../../shared/players/class-list/class-list'
import { MOST_LINES } from '../../../shared/players/class-list/rows'
import type { Player } from '../../../shared/players/roster'
import { useLog } from '../../game/log'
import { useTeaching } from '../../game/teaching'
import IconButton from '../../ui/IconButton.vue'
import { useLock } from '../../ui/shell/lock'
import { usePlayers } from '../../ui/shell/players'
import { useMessages } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import { usePlayerChanges } from '../changes'
import ClassField from '../ClassField.vue'
import { explain, someOf } from '../problems'
import { useClassFiles } from './class-files'
import ColumnChoice from './ColumnChoice.vue'

/** The class that pupils join if their list names none. */
const props = defineProps<{ intoClass?: string }>()
const emit = defineEmits<{ added: [players: Player[]] }>()
const players = usePlayers()
const changes = usePlayerChanges()
const lock = useLock()
const log = useLog()
const { isTeaching } = useTeaching()
const t = useMessages()
const root = useTemplateRef('root')
const box = useTemplateRef('box')
const picker = useTemplateRef('picker')
const { files, problems: fileProblems, isReading, open, clear } = useClassFiles()
const text = ref('')
const className = ref('')
const outcome = shallowRef<Omit<Added, 'roster'>>()

const lists = computed(() =>
  (files.value.length > 0 ? files.value.map((file) => file.text) : [text.value]).map(readClassList),
)
const leftOut = computed(() => lists.value.flatMap((list) => (list.ok ? list.value.leftOut : [])))
const hiddenRows = computed(() => files.value.reduce((sum, file) => sum + file.hiddenRows, 0))
const readings = shallowRef<Reading[]>([])
/** The places of the names that have been unticked. */
const unticked = ref(new Set<number>())
watch(lists, () => (readings.value = lists.value.flatMap((list) => (list.ok ? list.value.readings : []))))
watch(readings, () => unticked.value.clear())

const found = computed(() =>
  readings.value
    .flatMap(pupilsOf)
    .filter(({ name }) => name)
    .map(({ name, className: own }) => ({
      name,
      className: cleanText(className.value) || own || (props.intoClass ?? ''),
    })),
)
const pupils = computed(() => found.value.filter((_, place) => !unticked.value.has(place)))

/** Until someone is named, the first name can go to whoever has been playing. */
const nameless = computed(() => (players.active.some(({ name }) => name) ? undefined : players.current))
const chosenToInherit = ref<boolean>()
/** Finished rounds may be someone else's, so they are not given away unasked. */
const inherits = computed({
  get: () =>
    chosenToInherit.value ?? (pupils.value.length === 1 && log.score?.wins === 0 && log.score.losses === 0),
  set: (isChosen) => (chosenToInherit.value = isChosen),
})

const problems = computed(() => {
  const { refused } = outcome.value ?? withPupils(players.roster, pupils.value, Math.random)
  const ofNames = NAME_PROBLEMS.flatMap((problem) => {
    const names = refused.filter((pupil) => pupil.problem === problem).map(({ name }) => name)
    return names.length > 0 ? explain(problem, names, t.value) : []
  })
  const { openQuote, tooManyLines } = t.value.classList
  const ofLists = lists.value.flatMap((list) => {
    if (list.ok) return []
    return 'line' in list.problem ? openQuote(list.problem) : tooManyLines({ most: MOST_LINES })
  })
  return [...fileProblems.value, ...ofLists, ...ofNames]
})

/** Pupils as they would be typed, each class under its title. */
function typed(some: Pupil[]): string {
  const sorted = some.toSorted((a, b) => a.className.localeCompare(b.className))
  const lines = sorted.flatMap(({ name, className: own }, at) =>
    own === (sorted[at - 1]?.className ?? '') ? name : [`${own}:`, name],
  )
  return lines.join('\n')
}

/** Names that could not be added stay in the box, to be put right. */
function add(): void {
  if (isReading.value || (found.value.length === 0 && lists.value.some((list) => !list.ok))) return
  const wanted = pupils.value.length > 0 ? pupils.value : [{ name: '', className: '' }]
  const result = changes.add(wanted, inherits.value ? nameless.value : undefined)
  outcome.value = result
  box.value?.focus()
  if (result.added.length === 0) return
  clear()
  text.value = typed(result.refused)
  emit('added', result.added)
}

function read(chosen: Iterable<File> | null | undefined): void {
  outcome.value = undefined
  void open([...(chosen ?? [])])
  if (picker.value) picker.value.value = ''
}

/** While this is in sight, a dropped file is a class list. The app's own files and folders are left to the window. */
function drop(event: DragEvent): void {
  const dropped = [...(event.dataTransfer?.files ?? [])]
  const hasFolder = [...(event.dataTransfer?.items ?? [])].some(
    (item) => item.webkitGetAsEntry()?.isDirectory,
  )
  const isOurs = dropped.length > 0 && !hasFolder && !dropped.some(({ name }) => /\.hangman$/i.test(name))
  if (!isOurs || !root.value?.checkVisibility()) return
  event.preventDefault()
  read(dropped)
}

function onInput(): void {
  outcome.value = undefined
  if (fileProblems.value.length > 0) clear()
}

onWindow('drop', drop, { capture: true })
</script>

<template>
  <div ref="root" class="new-players stack">
    <div v-if="files.length > 0" class="file">
      <FileSpreadsheet aria-hidden="true" />
      <bdi class="one-line">{{ someOf(files.map(({ name }) => name)) }}</bdi>
      <IconButton :icon="X" :label="t.classList.closeFile" @click="clear" />
    </div>
    <div v-else class="field names" :class="{ filled: found.length > 1 }">
      <div class="label">
        <label for="new-names">{{ t.players.names }}</label>
        <button type="button" class="quiet in-line" @click="picker?.click()">
          <FileSpreadsheet aria-hidden="true" />{{ t.classList.fromFile }}
        </button>
      </div>
      <textarea
        id="new-names"
        ref="box"
        v-model="text"
        dir="auto"
        wrap="off"
        spellcheck="false"
        :autofocus="players.active.length === 1"
        :placeholder="isTeaching ? t.classList.hint : t.players.namesHint"
        :aria-invalid="problems.length > 0"
        @input="onInput"
      />
    </div>
    <input ref="picker" type="file" multiple hidden @change="read(picker?.files)" />
    <div role="status" class="status">
      <p v-if="isReading" class="soft">{{ t.classList.reading }}</p>
      <p v-if="outcome?.added.length">{{ t.players.added({ count: outcome.added.length }) }}</p>
      <p v-for="problem in problems" :key="problem" class="problem">{{ problem }}</p>
    </div>
    <div v-if="readings.length > 0 && !outcome?.added.length" class="preview stack">
      <ColumnChoice
        v-for="(reading, at) in readings"
        :key="at"
        :model-value="reading"
        @update:model-value="((readings = readings.with(at, $event)), (outcome = undefined))"
      />
      <p id="new-found" class="soft">{{ t.classList.found({ count: pupils.length }) }}</p>
      <ul aria-labelledby="new-found">
        <li v-for="(pupil, place) in found" :key="place">
          <label>
            <input
              type="checkbox"
              :checked="!unticked.has(place)"
              @change="(unticked.delete(place) || unticked.add(place), (outcome = undefined))"
            />
            <bdi>{{ pupil.name }}</bdi>
            <bdi v-if="pupil.className" class="soft class">{{ pupil.className }}</bdi>
          </label>
        </li>
      </ul>
      <p v-if="leftOut.length > 0" class="soft">{{ t.classList.leftOut({ lines: someOf(leftOut) }) }}</p>
      <p v-if="hiddenRows > 0" class="soft">{{ t.classList.hiddenRows({ count: hiddenRows }) }}</p>
    </div>
    <label v-if="nameless" class="inherit">
      <input v-model="inherits" type="checkbox" />{{ t.players.inherit }}
    </label>
    <div class="last">
      <div @keydown.enter.prevent="lock.asTeacher(add)">
        <ClassField v-if="isTeaching" v-model="className" />
      </div>
      <button type="button" class="primary" @click="lock.asTeacher(add)">{{ t.players.add }}</button>
    </div>
  </div>
</template>

<style scoped>
/* The window's own invitation is to drop a word file. */
:global(body:has(dialog[open] .new-players) .drop) {
  display: none;
}

.stack {
  gap: 0.3rem;
}

.names,
textarea {
  flex: 1 0 auto;
}

.names.filled {
  flex-grow: 0;
}

textarea {
  min-height: 4.4em;
  resize: none;
}

textarea:placeholder-shown {
  white-space: pre-wrap;
}

.label,
.file,
li label,
.inherit {
  display: flex;
  gap: 0.4em;
  align-items: center;
  min-height: 24px;
}

.label {
  justify-content: space-between;
}

.file bdi {
  flex: 1;
  font-weight: 700;
}

.status,
.inherit,
.preview > p {
  font-size: 0.9em;
  overflow-wrap: anywhere;
}

.preview {
  flex: 1 1 auto;
  min-height: 4em;
  padding: 0.2rem;
  overflow-y: auto;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  column-gap: 1.2rem;
  overflow-wrap: anywhere;
}

.class {
  flex: none;
  max-width: 40%;
  margin-inline-start: auto;
}

input {
  flex: none;
}

.last {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
  align-items: end;
}
</style>
