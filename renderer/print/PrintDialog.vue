<script setup lang="ts">
import { Printer, Shuffle } from '@lucide/vue'
import { computed, onBeforeUnmount } from 'vue'
import { PAPERS } from '../../shared/print/paper'
import { useReport } from '../results/report/store'
import ChoiceField from '../ui/ChoiceField.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import SelectField from '../ui/SelectField.vue'
import { useMessages, useSettings } from '../ui/shell/settings'
import { SHEET_KINDS } from './kinds'
import { useOutput } from './output'
import { classReport } from './progress-sheets'
import SheetPages from './SheetPages.vue'
import SheetPreview from './SheetPreview.vue'
import { usePrint } from './store'
import { useWordSource } from './word-source'
import WordFields from './WordFields.vue'

const store = usePrint()
const settings = useSettings()
const output = useOutput()
const t = useMessages()
const kinds = computed(() => SHEET_KINDS.map((kind) => [kind, kind.name(t.value)] as const))
const papers = PAPERS.map((paper) => [paper, paper] as const)

if (useReport().overview) store.kind = classReport
store.open(SHEET_KINDS[0])
onBeforeUnmount(useWordSource().clear)
</script>

<template>
  <ModalDialog class="print" :title="t.print.title" size="large">
    <div class="panes">
      <div class="options stack">
        <SelectField
          :label="t.print.sheet"
          :value="store.kind"
          :options="kinds"
          @choose="store.kind = $event"
        />
        <component :is="store.kind.fields" v-if="store.kind?.fields" />
        <WordFields v-if="store.kind?.mostWords" />
        <ChoiceField
          :label="t.print.paper"
          :value="store.setup.paper"
          :options="papers"
          @choose="settings.change({ paper: $event })"
        />
        <label v-if="store.kind?.hasNameLine" class="tick">
          <input v-model="store.wantsNameLine" type="checkbox" />{{ t.print.nameLine }}
        </label>
        <label v-if="store.kind?.hasKey" class="tick">
          <input v-model="store.wantsKey" type="checkbox" />{{ t.print.key }}
        </label>
      </div>
      <div class="result">
        <div role="status" :class="store.sheet ? 'omissions' : 'reason'">
          <p v-if="!store.sheet">{{ store.made }}</p>
          <p v-for="omission in store.omissions" :key="omission" class="problem">{{ omission }}</p>
        </div>
        <SheetPreview v-if="store.sheet" />
      </div>
    </div>
    <Teleport to="body"><SheetPages class="printout" /></Teleport>
    <template #buttons>
      <button
        v-if="store.kind?.mostWords"
        type="button"
        class="shuffle"
        :disabled="!store.sheet"
        @click="store.version++"
      >
        <Shuffle aria-hidden="true" />{{ t.print.shuffle }}
      </button>
      <button type="button" :disabled="!store.sheet" @click="output.savePdf">{{ t.print.savePdf }}</button>
      <button type="button" class="primary" :disabled="!store.sheet" @click="output.print">
        <Printer aria-hidden="true" />{{ t.print.title }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
dialog.print :deep(form) {
  height: 46rem;
}

.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / fit-content(55%) minmax(0, 1fr);
  gap: 0.7rem;
  min-height: 8rem;
}

/* The padding leaves room for a focus ring. */
.options {
  gap: 0.55rem;
  min-width: min(17rem, 44vw);
  margin-inline-start: -0.3rem;
  padding: 0 0.3rem 0.3rem;
  overflow-y: auto;
}

/* Only the names of the sheets can widen the column. */
.options > :not(:first-child) {
  contain: inline-size;
}

.tick {
  display: flex;
  flex: none;
  gap: 0.4em;
  align-items: center;
  min-height: 24px;
}

.result {
  display: flex;
  flex-direction: column;
  overflow-y: auto;
  border-radius: 0.6rem;
  background: var(--shade);
}

.omissions p {
  padding: 0.3rem 0.8rem;
  font-size: 0.9em;
  overflow-wrap: anywhere;
  background: var(--card);
}

.reason {
  margin: auto;
  padding: 1rem 2rem;
  text-align: center;
  text-wrap: balance;
}

.shuffle {
  margin-inline-end: auto;
}
</style>
