<!-- The report of someone who plays alone: their rounds or their marks, with no grid of players. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import MarksView from './marks/MarksView.vue'
import PlayerHistory from './report/PlayerHistory.vue'
import ScopeFields from './report/ScopeFields.vue'
import { useReport } from './report/store'

const props = defineProps<{ view: 'words' | 'marks' }>()
const store = useReport()
const dialogs = useDialogs()
const t = useMessages()
const markbook = useTemplateRef('markbook')
const openMark = shallowRef<string>()
const shown = computed(() => (props.view === 'words' ? store.shown : undefined))
const book = computed(() => (props.view === 'marks' ? store.marks?.book : undefined))
const row = computed(() => shown.value?.report.rows[0])
const hasResults = computed(() => Boolean(shown.value?.report.columns.length ?? book.value?.tests.length))
const opened = store.open()

async function show(): Promise<void> {
  openMark.value = undefined
  await opened
  if (store.overview && store.view !== props.view) await store.show(props.view)
}

function leave(): void {
  if (openMark.value && markbook.value) void markbook.value.back()
  else dialogs.close()
}

watch(() => props.view, show, { immediate: true })
onBeforeUnmount(store.close)
defineExpose({ leave })
</script>

<template>
  <p v-if="!store.overview" class="soft" role="status">{{ t.report.reading }}</p>
  <p v-else-if="store.overview.lists.length === 0 && !book" class="soft" role="status">
    {{ t.statistics.none }}
  </p>
  <template v-else>
    <div v-show="!openMark" class="row scope">
      <ScopeFields :overview="store.overview" :sections="shown?.report.sections ?? []" is-own />
    </div>
    <template v-if="book">
      <MarksView v-if="hasResults" ref="markbook" v-model:open-id="openMark" :book is-own />
      <p v-else class="soft" role="status">{{ t.marks.none }}</p>
    </template>
    <PlayerHistory v-else-if="shown && row" :row :scope="shown.scope" is-own />
    <div v-if="hasResults && !openMark" class="row foot">
      <button
        v-if="shown?.report.mostMissed.length"
        type="button"
        class="make"
        :disabled="shown.hasList"
        @click="store.makePracticeList"
      >
        {{ t.report.makeList }}
      </button>
      <button type="button" @click="dialogs.open({ name: 'print' })">{{ t.print.title }}…</button>
      <button type="button" @click="store.exportCsv">{{ t.statistics.export }}</button>
    </div>
  </template>
</template>

<style scoped>
.foot {
  justify-content: end;
}

.make {
  margin-inline-end: auto;
}
</style>
