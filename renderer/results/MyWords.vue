<!-- Every word of the lists in play, with how the player stands and when it is due. -->
<script setup lang="ts">
import { Repeat } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { wordsInPlay } from '../../shared/game/session/session'
import { labelOf } from '../../shared/letters/reading'
import { dateOf, daysFrom } from '../../shared/results/dates'
import { myWords, tallyOfDecks, type MyWord } from '../../shared/results/my-words'
import { BEST_FIRST, type Standing } from '../../shared/results/standing'
import { useDecks } from '../game/decks'
import { useLog } from '../game/log'
import { useSession } from '../game/store'
import ChoiceField from '../ui/ChoiceField.vue'
import type { Option } from '../ui/options'
import { useDialogs } from '../ui/shell/dialogs'
import EntryPicture from '../ui/media/EntryPicture.vue'
import { useMessages, useSettings } from '../ui/shell/settings'
import StandingMark from './report/StandingMark.vue'
import ResultsTable from './ResultsTable.vue'

const ROWS_AT_ONCE = 100

const session = useSession()
const decks = useDecks()
const log = useLog()
const settings = useSettings()
const t = useMessages()
const search = ref('')
const standing = ref<Standing | null>(null)
const most = ref(ROWS_AT_ONCE)
const open = computed(() => session.value.listIds.flatMap((id) => decks.byId.get(id) ?? []))
const hidden = computed(() => wordsInPlay(session.value))
const found = computed(() =>
  myWords(open.value, {
    search: search.value,
    standing: standing.value,
    hidden: hidden.value,
    most: most.value + 1,
  }),
)
const shown = computed(() => found.value.slice(0, most.value))
const standings = computed((): Option<Standing | null>[] => {
  const tally = tallyOfDecks(open.value)
  const named = (each: Standing) =>
    `${t.value.report.totals[each]} ${tally[each].toLocaleString(settings.language)}`
  return [[null, t.value.myWords.all], ...BEST_FIRST.map((each) => [each, named(each)] as const)]
})
const hasClues = computed(() => found.value.some(({ entry }) => entry.clue ?? entry.picture))
const relative = computed(() => new Intl.RelativeTimeFormat(settings.language, { numeric: 'auto' }))

const dueText = ({ dueOn }: MyWord): string =>
  dueOn ? relative.value.format(Math.max(0, daysFrom(dateOf(new Date()), dueOn)), 'day') : ''

function practise(): void {
  const setup = shown.value.map(({ list, entry }) => ({ listId: list.id, entry }))
  useDialogs().closeAll()
  void session.dispatch({ kind: 'start', choice: { kind: 'practice', setup } })
}

watch([search, standing], () => (most.value = ROWS_AT_ONCE))
void decks.rereadProgress()
</script>

<template>
  <div class="row head">
    <ChoiceField
      class="unlabelled"
      :label="t.myWords.standing"
      :value="standing"
      :options="standings"
      @choose="standing = $event"
    />
    <input v-model="search" type="search" :aria-label="t.myWords.search" :placeholder="t.myWords.search" />
  </div>
  <ResultsTable :label="t.myWords.title">
    <table v-if="found.length > 0">
      <thead>
        <tr>
          <th scope="col">{{ t.statistics.columns.word }}</th>
          <th v-if="hasClues" scope="col">{{ t.myWords.meaning }}</th>
          <th scope="col">{{ t.myWords.standing }}</th>
          <th scope="col">{{ t.myWords.due }}</th>
          <th scope="col" class="say">{{ t.myWords.iKnow }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in shown" :key="`${row.list.id} ${row.entry.word}`">
          <th scope="row">
            <bdi :lang="row.list.language">{{ labelOf(row.entry) }}</bdi>
          </th>
          <td v-if="hasClues" class="soft">
            <EntryPicture v-if="row.entry.picture" :picture="row.entry.picture" :label="t.media.picture" />
            <bdi>{{ row.entry.clue }}</bdi>
          </td>
          <td>
            <span class="standing">
              <StandingMark :standing="row.standing" :is-own-say="row.isOwnSay" />{{
                t.report.standings[row.standing]
              }}
            </span>
          </td>
          <td class="soft due">{{ dueText(row) }}</td>
          <td class="say">
            <input
              v-if="row.standing !== 'known' || row.isOwnSay"
              type="checkbox"
              :checked="row.isOwnSay"
              :aria-label="`${t.myWords.iKnow}: ${row.entry.word}`"
              @change="log.claim(row.list, row.entry.word, !row.isOwnSay)"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft" role="status">{{ t.myWords.noneFound }}</p>
    <button v-if="found.length > most" type="button" @click="most += ROWS_AT_ONCE">
      {{ t.myWords.more }}
    </button>
  </ResultsTable>
  <div class="row foot">
    <p class="soft note">{{ hidden.length > 0 ? t.myWords.inPlay : '' }}</p>
    <button v-if="shown.length > 0" type="button" class="primary" @click="practise">
      <Repeat aria-hidden="true" />{{ t.myWords.practise({ words: shown.length }) }}
    </button>
  </div>
</template>

<style scoped>
.entry-picture {
  --picture-height: 2.2em;
  margin-inline-end: 0.4em;
}

.head,
.foot {
  justify-content: space-between;
}

/* Without a line, a count could belong to either of the names beside it. */
.head :deep(label:not(:has(:checked)) + label:not(:has(:checked))) {
  border-radius: 0;
  border-color: var(--faint-line);
}

.head :deep(label) {
  border-inline-start: 1px solid transparent;
}

.head input {
  flex: 1 1 7rem;
  max-width: 16rem;
}

.standing {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}

.standing,
.due {
  white-space: nowrap;
}

table .say {
  text-align: center;
}

.say input {
  vertical-align: middle;
}

.note {
  flex: 1;
  font-size: 0.85em;
}
</style>
