<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, nextTick, useId, useTemplateRef, watchEffect } from 'vue'
import { addDays, addMonths, weeksOf } from '../../../shared/results/dates'
import type { DictionaryLanguage } from '../../../shared/lists/bundled'
import { MOST_DAYS_AGO } from '../../../shared/modes/daily/daily'
import IconButton from '../../ui/IconButton.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'
import CalendarDay from './CalendarDay.vue'
import type { Journal } from './journal'
import { useDailyResults } from './store'
import { dateText } from './wording'
import { unmirroredKey } from '../../ui/arrow-keys'

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }
const A_SUNDAY = '2023-01-01'

const props = defineProps<{ journal: Journal; language: DictionaryLanguage }>()
const chosen = defineModel<string>({ required: true })
const store = useDailyResults()
const t = useMessages()
const table = useTemplateRef('table')
const titleId = useId()
const locale = new Intl.Locale(useSettings().language, { region: /^[A-Z]{2}$/.exec(useSystem().region)?.[0] })
const { firstDay } = (locale as Intl.Locale & { getWeekInfo(): { firstDay: number } }).getWeekInfo()
const weekdays = Array.from({ length: 7 }, (_, day) => addDays(A_SUNDAY, firstDay + day))

const month = computed(() => chosen.value.slice(0, 7))
const byDate = computed(() => new Map(props.journal.results?.map((result) => [result.date, result])))
const reach = computed(() => {
  const { today } = props.journal
  const dates = [addDays(today, -MOST_DAYS_AGO), today, chosen.value, ...byDate.value.keys()].sort()
  return { first: dates[0] ?? today, last: dates.at(-1) ?? today }
})

function choose(date: string): void {
  const { first, last } = reach.value
  chosen.value = date < first ? first : date > last ? last : date
}

async function walk(event: KeyboardEvent): Promise<void> {
  const days = STEPS[unmirroredKey(event)]
  if (!days) return
  event.preventDefault()
  choose(addDays(chosen.value, days))
  await nextTick()
  table.value?.querySelector<HTMLElement>('.chosen')?.focus()
}

watchEffect(() => {
  for (const { date, word } of props.journal.results ?? [])
    if (date.startsWith(month.value)) void store.findPar(props.language, word)
})
</script>

<template>
  <section class="calendar">
    <div class="month">
      <IconButton
        :icon="ChevronLeft"
        :label="t.daily.earlier"
        :aria-describedby="titleId"
        :aria-disabled="reach.first.startsWith(month)"
        @click="choose(addDays(`${month}-01`, -1))"
      />
      <h3 :id="titleId">{{ dateText(chosen, { month: 'long', year: 'numeric' }) }}</h3>
      <IconButton
        :icon="ChevronRight"
        :label="t.daily.later"
        :aria-describedby="titleId"
        :aria-disabled="reach.last.startsWith(month)"
        @click="choose(addDays(`${addMonths(month, 2)}-01`, -1))"
      />
    </div>
    <table ref="table" role="grid" :aria-labelledby="titleId" @keydown="walk">
      <thead>
        <tr>
          <th v-for="day in weekdays" :key="day" class="soft" scope="col">
            {{ dateText(day, { weekday: 'short' }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(week, row) in weeksOf(month, firstDay)" :key="row">
          <td v-for="(date, column) in week" :key="column" :aria-selected="date === chosen">
            <CalendarDay
              v-if="date"
              :date
              :result="byDate.get(date)"
              :par="store.parOf(language, byDate.get(date)?.word ?? '')"
              :disabled="date < reach.first || date > reach.last"
              :aria-current="date === journal.today ? 'date' : undefined"
              :class="{ chosen: date === chosen }"
              :tabindex="date === chosen ? 0 : -1"
              :autofocus="date === chosen"
              @click="choose(date)"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.month {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

h3 {
  font-size: 1.1em;
}

h3::first-letter {
  text-transform: uppercase;
}

[aria-disabled='true'] {
  opacity: 0.35;
  pointer-events: none;
}

table {
  width: 100%;
  border-spacing: 0.25rem;
  table-layout: fixed;
}

th {
  font-size: 0.8em;
  font-weight: 400;
}

td {
  height: 2.6rem;
  padding: 0;
}
</style>
