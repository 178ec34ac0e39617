<script setup lang="ts">
import { computed } from 'vue'
import { explainPar } from '../../../shared/locales/explain'
import { overPar, type DayResult } from '../../../shared/modes/daily/results'
import type { DictionaryLanguage } from '../../../shared/lists/bundled'
import { isHalfPlayed } from '../../../shared/game/session/play'
import { isOnOffer, isTried } from '../../../shared/modes/daily/daily'
import { useMessages } from '../../ui/shell/settings'
import type { Journal } from './journal'
import { useDailyResults } from './store'
import { dateText, longDate, resultText } from './wording'

const props = defineProps<{
  journal: Journal
  language: DictionaryLanguage
  date: string
  result: DayResult | undefined
}>()
const emit = defineEmits<{ play: [past: string | undefined] }>()
const store = useDailyResults()
const t = useMessages()
const begun = computed(() =>
  props.journal.games.filter(({ play }) => isHalfPlayed(play)).map(({ mode }) => mode),
)
const own = computed(() => begun.value.find(({ date }) => date === props.date))
const isFree = computed(() => isOnOffer(props.journal.games, props.date, props.journal.today))
const inTheWay = computed(() => begun.value.find(({ isPast }) => isPast))

const parText = computed(() => {
  const { result } = props
  const par = result && store.parOf(props.language, result.word)
  if (!result || par === undefined) return ''
  const { daily } = t.value
  return result.won
    ? `${daily.par({ par })} · ${explainPar(overPar(result, par), t.value)}`
    : daily.par({ par })
})
</script>

<template>
  <section class="day">
    <h3>{{ longDate(date) }}</h3>
    <template v-if="result">
      <b class="word" :lang="language">{{ result.word }}</b>
      <p>{{ resultText(result) }}</p>
      <p class="soft">{{ parText }}</p>
    </template>
    <template v-else-if="own">
      <p class="soft">{{ t.daily.begun }}</p>
      <button type="button" @click="emit('play', own.isPast && date)">{{ t.daily.goOn }}</button>
    </template>
    <template v-else-if="isFree">
      <p class="soft">{{ t.daily.notForStreak }}</p>
      <button v-if="inTheWay" type="button" @click="emit('play', inTheWay.date)">
        {{ t.daily.finishFirst({ date: dateText(inTheWay.date, { day: 'numeric', month: 'long' }) }) }}
      </button>
      <button v-else type="button" @click="emit('play', date)">{{ t.daily.playPast }}</button>
    </template>
    <p v-else class="soft">{{ isTried(journal.games, date) ? t.daily.noResult : t.daily.notPlayed }}</p>
  </section>
</template>

<style scoped>
.day {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  min-height: 6.6rem;
  padding: 0.4rem 0.8rem;
  border-radius: 0.7rem;
  text-align: center;
  background: var(--card);
}

h3 {
  font-size: 1em;
}

h3::first-letter {
  text-transform: uppercase;
}

.word {
  font-size: 1.4em;
  letter-spacing: 0.06em;
  color: var(--accent);
}

p {
  min-height: 1.3em;
  font-size: 0.9em;
}

button {
  align-self: center;
  margin-top: 0.35rem;
}
</style>
