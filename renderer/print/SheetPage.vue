<script setup lang="ts">
import { useMessages } from '../ui/shell/settings'
import { usePrint } from './store'
import { useWordSource } from './word-source'

defineProps<{
  /** In place of the lists' own. */
  title?: string
  /** What the pupil is to do. */
  task?: string
  /** In place of the name of the kind of sheet. */
  kind?: string
  isKey?: boolean
}>()
const store = usePrint()
const source = useWordSource()
const t = useMessages()
</script>

<template>
  <div class="page">
    <div class="head">
      <p v-if="store.kind?.hasNameLine && store.wantsNameLine && !isKey" class="name-line">
        {{ t.print.name }}<span class="name" />{{ t.print.date }}<span />
      </p>
      <h3>
        <bdi>{{ title ?? source.title }}</bdi>
      </h3>
      <p class="kind">
        <b>{{ kind ?? store.kind?.name(t) }}{{ isKey ? ` · ${t.print.key}` : '' }}</b>
        <span v-if="store.kind?.mostWords && store.version > 1">{{
          t.print.version({ number: store.version })
        }}</span>
      </p>
      <p v-if="task && !isKey" class="task">{{ task }}</p>
    </div>
    <slot />
  </div>
</template>

<style scoped>
.head {
  margin-bottom: 4mm;
  break-inside: avoid;
  break-after: avoid;
}

.name-line {
  display: flex;
  gap: 2mm;
  margin-bottom: 4mm;
  font-size: 12pt;
}

.name-line span {
  flex: 1;
  border-bottom: var(--rule);
}

.name-line .name {
  flex: 2;
  margin-inline-end: 5mm;
}

h3 {
  font-size: 20pt;
  line-height: 1.2;
}

.kind {
  display: flex;
  justify-content: space-between;
}

.task {
  font-size: 12pt;
}
</style>
