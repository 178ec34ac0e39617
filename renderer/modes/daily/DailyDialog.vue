<script setup lang="ts">
import { Hourglass, Star } from '@lucide/vue'
import { computed, ref } from 'vue'
import { dateOf } from '../../../shared/results/dates'
import type { DictionaryLanguage } from '../../../shared/lists/bundled'
import { isOpen } from '../../../shared/game/session/play'
import { dailyGames, languageOfDaily } from '../../../shared/modes/daily/daily'
import ChoiceField from '../../ui/ChoiceField.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { optionsOf } from '../../ui/options'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import DailyFigures from './DailyFigures.vue'
import DailyShare from './DailyShare.vue'
import DayCard from './DayCard.vue'
import { useJournal } from './journal'
import MissSpread from './MissSpread.vue'
import MonthCalendar from './MonthCalendar.vue'
import { LANGUAGE_NAMES, nextWordText } from './wording'

const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const [inHand] = dailyGames([session.value])
const language = ref<DictionaryLanguage>(inHand ? languageOfDaily(inHand.mode) : 'en')
const chosen = ref(inHand?.mode.date ?? dateOf(new Date()))
const journal = useJournal(() => language.value)
const result = computed(() => journal.results?.find(({ date }) => date === chosen.value))
const present = computed(() => journal.games.find(({ mode }) => !mode.isPast))
const isWaiting = computed(() => journal.minutesToNext === 0 || isOpen(present.value?.play ?? null))

async function play(past?: string): Promise<void> {
  const setup = { language: language.value, past }
  await session.dispatch({ kind: 'start', choice: { kind: 'daily', setup } })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.names.daily" size="large">
    <div class="halves">
      <div class="half">
        <ChoiceField
          :label="t.daily.language"
          :value="language"
          :options="optionsOf(LANGUAGE_NAMES)"
          @choose="language = $event"
        />
        <MonthCalendar v-model="chosen" :journal :language />
        <p class="key soft"><Star aria-hidden="true" />{{ t.daily.parOrBetter }}. {{ t.daily.aboutPar }}</p>
      </div>
      <div class="half">
        <DailyFigures :journal />
        <MissSpread :results="journal.results ?? []" :chosen="result" />
        <DayCard :journal :language :date="chosen" :result @play="play" />
      </div>
    </div>
    <template #buttons>
      <button v-if="isWaiting" type="button" class="primary" @click="play()">{{ t.daily.playToday }}</button>
      <template v-else>
        <b class="next"><Hourglass aria-hidden="true" />{{ nextWordText(journal.minutesToNext) }}</b>
        <DailyShare
          v-if="present?.play?.round.kind === 'letters'"
          class="primary"
          :mode="present.mode"
          :round="present.play.round"
        />
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  gap: 0.8rem 1.6rem;
}

.half {
  display: flex;
  flex-direction: column;
  gap: 0.7rem;
  justify-content: space-between;
}

.key {
  font-size: 0.8em;
}

.key .lucide {
  margin-inline-end: 0.3em;
  vertical-align: -0.2em;
  color: var(--star-line);
  fill: var(--star);
}

.next {
  display: flex;
  gap: 0.4em;
  align-items: center;
  margin-inline-end: auto;
  font-size: 1.1em;
}
</style>
