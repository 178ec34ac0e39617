<!-- A day, a month and a year in the interface's language. The browser's own date field knows only the system's. -->
<script setup lang="ts">
import { computed, useId } from 'vue'
import { daysIn, partsOf, withComingMonth, withPart, type DatePart } from '../../shared/results/dates'
import { useSettings } from './shell/settings'
import { useSystem } from './shell/system'

const YEARS = 11
const LAST_YEAR = 9999
const FORMS = { year: 'numeric', month: 'short', day: 'numeric' } as const

const props = defineProps<{
  label: string
  note?: string
  /** Today, where the date is one that is to come. The year then follows the month. */
  comesAfter?: string
}>()
const date = defineModel<string>({ required: true })
const settings = useSettings()
const region = /^[A-Z]{2}$/.exec(useSystem().region)?.[0]
const id = useId()

const fields = computed(() => {
  const locale = new Intl.Locale(settings.language, { region, calendar: 'gregory' })
  const names = new Intl.DisplayNames(settings.language, { type: 'dateTimeField' })
  const chosen = partsOf(date.value)
  const ranges = {
    year: { first: Math.min(chosen.year - Math.floor(YEARS / 2), LAST_YEAR - YEARS + 1), length: YEARS },
    month: { first: 1, length: 12 },
    day: { first: 1, length: daysIn(chosen.year, chosen.month) },
  }
  const inOrder = new Intl.DateTimeFormat(locale, FORMS).formatToParts().map(({ type }) => type)
  return inOrder
    .filter((type): type is DatePart => type in FORMS)
    .map((part) => {
      const { first, length } = ranges[part]
      const form = new Intl.DateTimeFormat(locale, { [part]: FORMS[part], timeZone: 'UTC' })
      const options = Array.from({ length }, (_, step) => ({
        value: first + step,
        text: form.format(new Date(withPart(date.value, part, first + step))),
      }))
      return { part, name: names.of(part), chosen: chosen[part], options }
    })
})

function choose(part: DatePart, { target }: Event): void {
  if (!(target instanceof HTMLSelectElement)) return
  const value = Number(target.value)
  date.value =
    part === 'month' && props.comesAfter
      ? withComingMonth(date.value, value, props.comesAfter)
      : withPart(date.value, part, value)
}
</script>

<template>
  <div class="field" role="group" :aria-labelledby="id">
    <span :id
      >{{ label }} <b v-if="note" aria-hidden="true">{{ note }}</b></span
    >
    <div class="parts">
      <select
        v-for="{ part, name, chosen, options } in fields"
        :key="part"
        :aria-label="name"
        :value="chosen"
        @change="choose(part, $event)"
      >
        <option v-for="{ value, text } in options" :key="value" :value>{{ text }}</option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.parts {
  display: flex;
  gap: 0.2rem;
}

.parts select {
  flex: auto;
  padding-inline: 0.15em 0;
}
</style>
