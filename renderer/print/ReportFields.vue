<script setup lang="ts">
import { onBeforeUnmount } from 'vue'
import ScopeFields from '../results/report/ScopeFields.vue'
import { useReport } from '../results/report/store'

const store = useReport()
/** Otherwise the Report dialog is waiting behind, and its choices hold. */
const isOwn = !store.overview

if (isOwn) {
  void store.open()
  onBeforeUnmount(store.close)
}
</script>

<template>
  <ScopeFields
    v-if="isOwn && store.overview && (store.shown || store.marks)"
    :overview="store.overview"
    :sections="store.shown?.report.sections ?? []"
  />
</template>
