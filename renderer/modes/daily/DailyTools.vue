<script setup lang="ts">
import { CalendarDays, Flame } from '@lucide/vue'
import { languageOfDaily, type Daily } from '../../../shared/modes/daily/daily'
import ToolButton from '../../ui/ToolButton.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { useJournal } from './journal'
import { dateText, LANGUAGE_NAMES } from './wording'

const props = defineProps<{ mode: Daily }>()
const dialogs = useDialogs()
const t = useMessages()
const journal = useJournal(() => languageOfDaily(props.mode))
</script>

<template>
  <div class="daily-tools">
    <span class="soft one-line">
      {{ dateText(mode.date, { day: 'numeric', month: 'short' }) }} ·
      <span :lang="languageOfDaily(mode)">{{ LANGUAGE_NAMES[languageOfDaily(mode)] }}</span>
    </span>
    <b
      v-if="journal.streaks?.current && !mode.isPast"
      role="img"
      :aria-label="t.daily.inARow({ days: journal.streaks.current })"
      :title="t.daily.streak"
    >
      <Flame aria-hidden="true" />{{ journal.streaks.current }}
    </b>
    <ToolButton :icon="CalendarDays" :label="t.daily.calendar" @click="dialogs.open({ name: 'daily' })" />
  </div>
</template>

<style scoped>
.daily-tools,
b {
  display: flex;
  gap: 0.15em;
  align-items: center;
}

.daily-tools {
  gap: 0.8em;
  margin-inline-start: auto;
}

b .lucide {
  color: var(--star-line);
  fill: var(--star);
}
</style>
