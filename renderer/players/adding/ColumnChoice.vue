<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed } from 'vue'
import { bodyOf, pupilsOf, readingOf, type Reading } from '../../../shared/players/class-list/class-list'
import { filledColumns } from '../../../shared/players/class-list/columns'
import SelectField from '../../ui/SelectField.vue'
import { useMessages } from '../../ui/shell/settings'
import { someOf } from '../problems'

const reading = defineModel<Reading>({ required: true })
const t = useMessages()

/** A column goes by its heading, or else by its first cell. */
const columns = computed(() =>
  filledColumns(bodyOf(reading.value).map(({ cells }) => cells)).map(
    (column) => [column, reading.value.rows.find(({ cells }) => cells[column])?.cells[column] ?? ''] as const,
  ),
)
const example = computed(() => someOf(pupilsOf(reading.value).flatMap(({ name }) => name || [])))
const change = (changes: Partial<Reading>) => (reading.value = { ...reading.value, ...changes })

function tick(column: number): void {
  const { name } = reading.value
  change({ name: name.includes(column) ? name.filter((other) => other !== column) : [...name, column] })
}

function turn(): void {
  const { name } = reading.value
  change({ name: [...name.slice(-1), ...name.slice(0, -1)] })
}

function toggleHeadings(): void {
  const { rows, hasHeadings, isSure } = reading.value
  reading.value = { ...readingOf({ rows, hasHeadings: !hasHeadings }), isSure }
}
</script>

<template>
  <details v-if="columns.length > 1" :open="!reading.isSure" :class="{ asking: !reading.isSure }">
    <summary>{{ reading.isSure ? t.classList.columns : t.classList.whichColumns }}</summary>
    <div class="stack">
      <p class="one-line example">{{ example }}</p>
      <div class="row" role="group" :aria-label="t.classList.whichColumns">
        <label v-for="[column, label] in columns" :key="column">
          <input type="checkbox" :checked="reading.name.includes(column)" @change="tick(column)" />
          <bdi class="one-line">{{ label }}</bdi>
        </label>
        <button v-if="reading.name.length > 1" type="button" class="quiet" data-repeats @click="turn">
          <ArrowLeftRight aria-hidden="true" />{{ t.classList.turn }}
        </button>
      </div>
      <label>
        <input type="checkbox" :checked="reading.hasHeadings" @change="toggleHeadings" />
        {{ t.classList.hasHeadings }}
      </label>
      <SelectField
        :label="t.classList.classColumn"
        :value="reading.className.at(-1) ?? -1"
        :options="[[-1, t.players.noClass], ...columns]"
        @choose="change({ className: $event < 0 ? [] : [$event] })"
      />
    </div>
  </details>
</template>

<style scoped>
details {
  font-size: 0.9em;
}

summary {
  min-height: 24px;
  color: var(--soft-ink);
  cursor: pointer;
}

.asking {
  padding: 0.3rem 0.5rem 0.5rem;
  border-radius: 0.6rem;
  background: var(--accent-wash);
}

.asking summary {
  font-weight: 700;
  color: var(--ink);
}

.stack,
.row {
  gap: 0.1rem 0.7rem;
}

label {
  display: flex;
  gap: 0.3em;
  align-items: center;
  min-height: 24px;
}

.example {
  padding-inline: 0.4em;
  border-radius: 0.4em;
  background: var(--card);
}

bdi {
  max-width: 11em;
}

input {
  flex: none;
}
</style>
