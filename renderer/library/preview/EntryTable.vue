<script setup lang="ts">
import { computed } from 'vue'
import type { OpenList } from '../../../shared/library/library'
import { entriesOf } from '../../../shared/library/packed-list'
import { useMessages } from '../../settings/store'

const MOST_ROWS = 200

const props = defineProps<{ list: OpenList }>()
const t = useMessages()
const entries = computed(() => entriesOf(props.list, MOST_ROWS))
const hasClues = computed(() => entries.value.some(({ clue }) => clue))
</script>

<template>
  <details v-if="list.skippedCount > 0" :open="list.skippedCount <= 5">
    <summary class="problem">{{ t.files.linesSkipped(list.skippedCount) }}</summary>
    <ul>
      <li v-for="({ line, text, reason }, index) in list.skipped" :key="index" class="one-line">
        <b>{{ t.files.line(line) }}</b>, {{ t.files.skipReason[reason] }}: <bdi class="soft">{{ text }}</bdi>
      </li>
    </ul>
    <p v-if="list.skippedCount > list.skipped.length" class="soft">
      {{ t.files.more(list.skippedCount - list.skipped.length) }}
    </p>
  </details>
  <table>
    <thead>
      <tr class="soft">
        <th scope="col">{{ t.files.word }}</th>
        <th v-if="hasClues" scope="col">{{ t.files.clue }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ word, clue } in entries" :key="word">
        <td>
          <bdi :lang="list.language">{{ word }}</bdi>
        </td>
        <td v-if="hasClues" class="soft">
          <bdi>{{ clue }}</bdi>
        </td>
      </tr>
    </tbody>
  </table>
  <p v-if="list.count > MOST_ROWS" class="soft">{{ t.files.more(list.count - MOST_ROWS) }}</p>
</template>

<style scoped>
details {
  margin-bottom: 0.5rem;
}

summary {
  min-height: 24px;
  font-weight: 700;
  cursor: pointer;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
  user-select: text;
}

th,
td {
  padding: 0.15rem 1rem 0.15rem 0;
  border-bottom: 1px solid var(--faint-line);
  text-align: start;
  overflow-wrap: anywhere;
}

th:first-child {
  width: 38%;
}
</style>
