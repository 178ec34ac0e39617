<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { dateOf, withPart } from '../../../shared/results/dates'
import type { Overview } from '../../../shared/results/report/scope'
import { spanOf, type Period } from '../../../shared/results/report/span'
import DateField from '../../ui/DateField.vue'
import { optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useMessages } from '../../ui/shell/settings'
import { useReport } from './store'
import ChoiceField from '../../ui/ChoiceField.vue'

type Options = Option<string | null>[]

const props = defineProps<{ overview: Overview; sections: string[]; isOwn?: boolean }>()
const store = useReport()
const t = useMessages()
const period = ref<Period>('always')
const today = dateOf(new Date())
const days = reactive({ first: withPart(today, 'day', 1), last: today })

const listOptions = computed((): Options => [
  [null, t.value.statistics.allLists],
  ...props.overview.lists.map(({ id, title }) => [id, title] as const),
])
const sectionOptions = computed((): Options => [
  [null, t.value.report.allSections],
  ...props.sections.map((name) => [name, name || t.value.report.noSection] as const),
])
const classOptions = computed((): Options => [
  [null, t.value.report.everyone],
  ...props.overview.classNames.map((name) => [name, name] as const),
])

watch([period, days], () => store.choose(spanOf(period.value, Date.now(), days)))
</script>

<template>
  <ChoiceField
    v-if="!isOwn"
    :label="t.report.show"
    :value="store.view"
    :options="optionsOf(t.report.views)"
    @choose="store.show"
  />
  <SelectField
    :label="t.statistics.list"
    :value="store.scope.listId"
    :options="listOptions"
    @choose="store.choose({ listId: $event, section: null })"
  />
  <SelectField
    v-if="sections.length > 0"
    :label="t.report.section"
    :value="store.scope.section"
    :options="sectionOptions"
    @choose="store.choose({ section: $event })"
  />
  <SelectField
    v-if="overview.classNames.length > 0"
    :label="t.report.className"
    :value="store.scope.className"
    :options="classOptions"
    @choose="store.choose({ className: $event })"
  />
  <SelectField
    :label="t.report.dates"
    :value="period"
    :options="optionsOf(t.report.periods)"
    @choose="period = $event"
  />
  <div v-if="period === 'between'" class="days">
    <DateField v-model="days.first" :label="t.report.first" />
    <DateField v-model="days.last" :label="t.report.last" />
  </div>
</template>

<style scoped>
.days {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.9rem;
}
</style>
