<script setup lang="ts">
import { Eye, TriangleAlert } from '@lucide/vue'
import { ref, shallowRef } from 'vue'
import type { OpenList } from '../../../shared/library/library'
import type { ReadChoices } from '../../../shared/wordfile/word-list'
import { useDialogs } from '../../app/dialogs'
import { bridge } from '../../bridge'
import ModalDialog from '../../controls/ModalDialog.vue'
import { useMessages } from '../../settings/store'
import { useOpening } from '../opening'
import { useReading } from '../reading'
import { tallyOfLists } from '../tally'
import EntryTable from './EntryTable.vue'
import ReadingChoices from './ReadingChoices.vue'

const props = defineProps<{ list: OpenList; mix: OpenList[]; covered: boolean }>()
const [reading, opening, dialogs, t] = [useReading(), useOpening(), useDialogs(), useMessages()]
const shown = shallowRef(props.list)
const choices = shallowRef<ReadChoices>(props.list.choices ?? {})
const [problem, isCovered] = [ref(''), ref(props.covered)]
let latestRead: Promise<void> | undefined

async function readWith(asked: ReadChoices): Promise<void> {
  const read = await reading.read(props.list.id, asked)
  if (asked !== choices.value) return
  if (read.ok) shown.value = read.value
  else if (read.problem.code === 'cancelled') choices.value = shown.value.choices ?? {}
  problem.value = read.ok
    ? ''
    : read.problem.code === 'file' && read.problem.cause.code === 'no-words'
      ? t.value.files.noWordsThisWay
      : reading.describe(read.problem)
}

function choose(changes: ReadChoices): void {
  choices.value = { ...choices.value, ...changes }
  latestRead = readWith(choices.value)
}

async function play(): Promise<void> {
  await latestRead
  if (problem.value) return
  const list = { ...shown.value, choices: choices.value }
  await bridge.rememberChoices(list.id, list.choices)
  await opening.play(props.mix.map((other) => (other.id === list.id ? list : other)))
}
</script>

<template>
  <ModalDialog :title="shown.title" size="large" @submit="play">
    <p v-for="doubt in shown.doubts" :key="doubt" class="doubt">
      <TriangleAlert aria-hidden="true" />{{ t.files.doubt[doubt] }}
    </p>
    <ReadingChoices :list="shown" :choices @choose="choose" />
    <div
      class="sheet"
      :class="{ empty: problem || isCovered }"
      tabindex="0"
      role="group"
      :aria-label="t.files.preview"
    >
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <template v-else-if="isCovered">
        <p class="soft">{{ t.files.covered }}</p>
        <button type="button" @click="isCovered = false">
          <Eye aria-hidden="true" />{{ t.files.showWords }}
        </button>
      </template>
      <EntryTable v-else :list="shown" />
    </div>
    <template #buttons>
      <p class="count" role="status">
        {{ problem ? '' : tallyOfLists([shown], t.files) }}
      </p>
      <button type="button" @click="dialogs.close()">{{ t.app.cancel }}</button>
      <button class="primary" :disabled="problem !== ''" autofocus>{{ t.app.play }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.doubt {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.3rem 0.7rem;
  border-radius: 0.6rem;
  background: var(--accent-wash);
}

.sheet {
  flex: 1 0 8rem;
  padding: 0.4rem 0.8rem;
  overflow-y: auto;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.7rem;
  background: var(--card);
}

.empty {
  display: grid;
  gap: 0.7rem;
  place-content: center;
  justify-items: center;
}

.count {
  flex: 1;
  font-weight: 700;
}
</style>
