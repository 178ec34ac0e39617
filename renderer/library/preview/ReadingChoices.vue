<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed } from 'vue'
import type { OpenList } from '../../../shared/library/library'
import { ENCODINGS, type Encoding, type ReadChoices } from '../../../shared/wordfile/word-list'
import { languageOptions, optionsOf, type Option } from '../../controls/options'
import SelectField from '../../controls/SelectField.vue'
import { useSettings } from '../../settings/store'

/** Columns are guessed afresh when what divides or holds them changes. */
const NEW_COLUMNS = { wordColumn: undefined, clueColumn: undefined }

const props = defineProps<{ list: OpenList; choices: ReadChoices }>()
const emit = defineEmits<{ choose: [changes: ReadChoices] }>()
const settings = useSettings()
const words = computed(() => settings.messages.files)
const layout = computed(() => props.list.layout)
const wordColumn = computed(() => props.choices.wordColumn ?? layout.value.wordColumn)
const clueColumn = computed(() =>
  props.choices.clueColumn === undefined ? layout.value.clueColumn : props.choices.clueColumn,
)

const columns = computed(() =>
  layout.value.columns.map((name, index): Option<number> => [index, name || words.value.column(index + 1)]),
)
const clueColumns = computed((): Option<number | null>[] => [[null, words.value.noClues], ...columns.value])
const sheets = computed(() => layout.value.sheets.map((name, index): Option<number> => [index, name]))
const encodings = ENCODINGS.map((name): Option<Encoding> => [
  name,
  name === 'macintosh' ? 'Mac Roman' : name.toUpperCase().replace('WINDOWS-', 'Windows '),
])

/** A column cannot be both, so taking the other's column swaps the two. Other words may be another language. */
function chooseColumns(word: number, clue: number | null): void {
  const isSwap = word === clue && clueColumn.value !== null
  const [nextWord, nextClue] = isSwap
    ? [clueColumn.value ?? word, wordColumn.value]
    : [word, word === clue ? null : clue]
  emit('choose', {
    wordColumn: nextWord,
    clueColumn: nextClue,
    ...(nextWord === wordColumn.value ? {} : { language: undefined }),
  })
}
</script>

<template>
  <div class="fields">
    <SelectField
      v-if="sheets.length > 1"
      :label="words.sheet"
      :value="choices.sheet ?? layout.sheet"
      :options="sheets"
      @choose="emit('choose', { sheet: $event, ...NEW_COLUMNS })"
    />
    <template v-if="columns.length > 1">
      <SelectField
        :label="words.wordColumn"
        :value="wordColumn"
        :options="columns"
        @choose="chooseColumns($event, clueColumn)"
      />
      <SelectField
        :label="words.clueColumn"
        :value="clueColumn"
        :options="clueColumns"
        @choose="chooseColumns(wordColumn, $event)"
      />
      <button type="button" :disabled="clueColumn === null" @click="chooseColumns(wordColumn, wordColumn)">
        <ArrowLeftRight aria-hidden="true" />{{ words.swap }}
      </button>
    </template>
    <SelectField
      :label="words.language"
      :value="choices.language ?? list.language"
      :options="languageOptions(list.language, settings.language)"
      @choose="emit('choose', { language: $event })"
    />
    <SelectField
      :label="words.accents"
      :value="choices.accents ?? list.accents"
      :options="optionsOf(words.accentRules)"
      @choose="emit('choose', { accents: $event })"
    />
    <SelectField
      v-if="layout.separator"
      :label="words.separator"
      :value="choices.separator ?? layout.separator"
      :options="optionsOf(words.separators)"
      @choose="emit('choose', { separator: $event, ...NEW_COLUMNS })"
    />
    <SelectField
      v-if="layout.isText"
      :label="words.encoding"
      :value="choices.encoding ?? list.encoding"
      :options="encodings"
      @choose="emit('choose', { encoding: $event })"
    />
  </div>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
}

button {
  align-self: end;
}
</style>
