<script setup lang="ts">
import { computed } from 'vue'
import { setUse, usesOf } from '../../../shared/import/preview/choosing'
import { runsOf, type Preview } from '../../../shared/import/preview/view'
import { COLUMN_USES, type ReadChoices, type TableLayout } from '../../../shared/import/word-list'
import { useMessages } from '../../ui/shell/settings'
import LineRow from './LineRow.vue'

const props = defineProps<{ view: Preview; choices: ReadChoices; language?: string; isCovered: boolean }>()
const emit = defineEmits<{ choose: [choices: ReadChoices] }>()
const t = useMessages()

const corrected = computed(() => new Set(props.choices.corrections?.map(({ text }) => text)))
/** Words with their pictures and sounds need a wider column. */
const hasMedia = computed(() =>
  props.view.lines.some(({ words }) => words.length === 1 && (words[0]?.picture ?? words[0]?.sound)),
)
const runs = computed(() =>
  runsOf(props.view.lines).map(({ table: key, lines }) => {
    const table = props.view.tables.find((other) => other.key === key) ?? { key, columns: [] }
    const uses = usesOf(props.choices, table)
    const hasChoice = uses.length > 1 || props.choices.tables?.some((other) => other.key === key)
    return { table, lines, uses, hasHead: hasChoice && !props.isCovered }
  }),
)

function onUse(table: TableLayout, column: number, { target }: Event): void {
  const use = target instanceof HTMLSelectElement ? COLUMN_USES[target.selectedIndex] : undefined
  if (use) emit('choose', setUse(props.choices, table, column, use))
}
</script>

<template>
  <div class="sheet" tabindex="0" role="group" :aria-label="t.preview.lines">
    <table
      v-for="({ table, lines, uses, hasHead }, index) in runs"
      :key="index"
      :class="{ 'with-media': hasMedia && hasHead }"
      :style="{ '--columns': hasHead ? uses.length : 1 }"
    >
      <colgroup>
        <col class="tick" />
        <col v-for="(use, column) in hasHead ? uses : ['word']" :key="column" :class="use" />
        <col class="verdict" />
        <col class="tools" />
      </colgroup>
      <thead v-if="hasHead">
        <tr>
          <td />
          <th v-for="(use, column) in uses" :key="column" scope="col">
            <select
              :class="use"
              :aria-label="
                t.preview.useOf({
                  column: table.columns[column]?.name || t.preview.column({ column: column + 1 }),
                })
              "
              :title="table.columns[column]?.name"
              @change="onUse(table, column, $event)"
            >
              <option v-for="option in COLUMN_USES" :key="option" :selected="option === use">
                {{ t.preview.uses[option] }}
              </option>
            </select>
          </th>
          <td colspan="2" />
        </tr>
      </thead>
      <LineRow
        v-for="line in lines"
        :key="line.place"
        :line
        :uses="hasHead ? uses : ['word']"
        :choices
        :language
        :is-covered
        :is-corrected="corrected.has(line.text)"
        @choose="emit('choose', $event)"
      />
    </table>
    <p v-if="runs.length === 0" class="soft">{{ t.preview.noLines }}</p>
  </div>
</template>

<style scoped>
.sheet {
  position: relative;
  flex: 1;
  overflow: auto;
  font-size: 0.95em;
  outline-offset: -0.15rem;
  scroll-padding-top: 2.6rem;
}

table {
  width: max(100%, 14rem + var(--columns) * 5.4rem);
  border-collapse: collapse;
  table-layout: fixed;
}

.with-media {
  width: max(100%, 22.6rem + var(--columns) * 5.4rem);
}

.with-media col.word {
  width: 14rem;
}

col.tick {
  width: 3.6rem;
}

col.verdict {
  width: 8.2rem;
}

col.tools {
  width: max(28px, 2rem);
}

thead {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--shade);
}

th {
  padding-block: 0.2rem;
  padding-inline: 0 0.3rem;
  font-weight: 400;
}

select {
  width: 100%;
  max-width: 11rem;
  display: block;
  padding-inline: 0.2em;
  font-size: 0.92em;
}

select.word {
  border-color: var(--accent);
  font-weight: 700;
}

select.unused {
  color: var(--soft-ink);
}

p {
  padding: 1rem;
  text-align: center;
}
</style>
