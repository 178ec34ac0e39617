<script setup lang="ts">
import { Flame, LandPlot } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { explainPar } from '../../../shared/locales/explain'
import { overPar } from '../../../shared/modes/daily/results'
import { viewOf, type Round } from '../../../shared/game/round'
import { hintsIn, languageOfDaily, type Daily } from '../../../shared/modes/daily/daily'
import { useMessages } from '../../ui/shell/settings'
import { useJournal } from './journal'
import { useDailyResults } from './store'
import { nextWordText } from './wording'

const props = defineProps<{ mode: Daily; round: Round }>()
const store = useDailyResults()
const t = useMessages()
const language = computed(() => languageOfDaily(props.mode))
const journal = useJournal(() => language.value)
const par = computed(() => store.parOf(language.value, props.round.secret))
const over = computed(() => {
  const { outcome, incorrect } = viewOf(props.round)
  if (outcome !== 'won' || par.value === undefined) return undefined
  return overPar({ misses: incorrect, hints: hintsIn(props.round) }, par.value)
})

watchEffect(() => void store.findPar(language.value, props.round.secret))
</script>

<template>
  <div class="daily-result">
    <p class="badges" aria-live="polite">
      <span
        v-if="par !== undefined"
        :class="{ good: over !== undefined && over <= 0 }"
        :title="t.daily.aboutPar"
      >
        <LandPlot aria-hidden="true" />{{ t.daily.par({ par }) }}
        <b v-if="over !== undefined">· {{ explainPar(over, t) }}</b>
      </span>
      <span v-if="journal.streaks?.current && !mode.isPast">
        <Flame class="flame" aria-hidden="true" /><b>{{
          t.daily.inARow({ days: journal.streaks.current })
        }}</b>
      </span>
    </p>
    <p class="soft">{{ mode.isPast ? t.daily.notForStreak : nextWordText(journal.minutesToNext) }}</p>
  </div>
</template>

<style scoped>
.daily-result {
  font-size: 0.9em;
}

.badges {
  display: flex;
  flex-wrap: wrap;
  gap: 0.2em 0.4em;
  min-height: 1.6em;
  margin-block: 0.25em;
}

span {
  display: flex;
  gap: 0.3em;
  align-items: center;
  padding-block: 0.15em;
  padding-inline: 0.5em 0.7em;
  border-radius: 1em;
  background: var(--shade);
}

.good {
  background: var(--accent-wash);
}

.flame {
  color: var(--star-line);
  fill: var(--star);
}
</style>
