<script setup lang="ts">
import { CircleHelp, Pencil, Undo2 } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import { cellsOf, givesAway, isTaken, type ShownLine } from '../../../shared/import/preview/view'
import { correct, restoreLine, tickLine, tickWord } from '../../../shared/import/preview/choosing'
import type { LineWord } from '../../../shared/import/verdict'
import type { ColumnUse, ReadChoices } from '../../../shared/import/word-list'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import MediaOfWord from './MediaOfWord.vue'
import { useMoving } from './use-moving'
import WordChips from './WordChips.vue'
import WordFields from './WordFields.vue'

const props = defineProps<{
  line: ShownLine
  uses: ColumnUse[]
  choices: ReadChoices
  language?: string
  isCovered: boolean
  isCorrected: boolean
}>()
const emit = defineEmits<{ choose: [choices: ReadChoices] }>()
const t = useMessages()
const moving = useMoving()
const group = useTemplateRef('group')
const edited = shallowRef<Pick<LineWord, 'word' | 'clue'> & { of?: string }>()
/** A word that has just been typed beside its picture stays in sight. */
const isJustNamed = shallowRef(false)

const isMasked = computed(() => props.isCovered && givesAway(props.line) && !isJustNamed.value)
const isUnnamed = computed(() => props.line.reason === 'unnamed')
const onlyWord = computed(() => (props.line.words.length === 1 ? props.line.words[0] : undefined))
const isElsewhere = computed(() => props.line.reason === 'other-section')
const hasSeveral = computed(() => props.line.words.length > 1)
const canEdit = computed(
  () =>
    !isMasked.value &&
    !isElsewhere.value &&
    !hasSeveral.value &&
    !isUnnamed.value &&
    props.line.role !== 'clue',
)
const canTick = computed(() => {
  const { line } = props
  if (isElsewhere.value || line.reason === 'duplicate') return false
  return isTaken(line) || line.words.length > 0 || props.isCorrected
})
const cells = computed(() => cellsOf(props.line, props.uses))

function edit(): void {
  if (canEdit.value) edited.value = props.line.words[0] ?? { word: props.line.text }
}

async function finish(typed: { word: string; clue: string } | undefined, takesFocus: boolean): Promise<void> {
  const word = edited.value
  edited.value = undefined
  if (word && typed && (typed.word !== word.word || typed.clue !== (word.clue ?? '')))
    emit('choose', correct(props.choices, props.line, word.of, typed))
  await nextTick()
  if (takesFocus) group.value?.querySelector<HTMLElement>(hasSeveral.value ? 'input' : '.edit')?.focus()
}

function name({ target }: Event): void {
  if (!(target instanceof HTMLInputElement)) return
  isJustNamed.value = true
  emit('choose', correct(props.choices, props.line, onlyWord.value?.of, { word: target.value, clue: '' }))
}

/** Enter goes on to the next picture that has no word. */
function nameNext({ target }: Event): void {
  const boxes = [...(group.value?.closest('form')?.querySelectorAll<HTMLElement>('.naming, .primary') ?? [])]
  boxes[boxes.findIndex((box) => box === target) + 1]?.focus()
  if (target instanceof HTMLElement) target.blur()
}

function onTick({ target }: Event): void {
  if (target instanceof HTMLInputElement) emit('choose', tickLine(props.choices, props.line, target.checked))
}

/** A box shows its click at once. If the reading then says otherwise, the box goes back. */
function showTicks(line: ShownLine): void {
  const ticks = [isTaken(line), ...line.words.map(({ isPlayed }) => isPlayed)]
  const boxes = group.value?.querySelectorAll<HTMLInputElement>('[type=checkbox]')
  boxes?.forEach((box, index) => (box.checked = ticks[index] === true))
}

watch(() => props.line, showTicks, { flush: 'post' })
</script>

<template>
  <tbody ref="group" :class="[line.role, { out: !isTaken(line), unsure: !line.sure }]">
    <tr v-on="moving.dropOn(onlyWord)">
      <td>
        <label class="tick">
          <input
            type="checkbox"
            :checked="isTaken(line)"
            :disabled="!canTick"
            :aria-label="
              isMasked
                ? t.files.line({ line: line.line })
                : `${t.files.line({ line: line.line })}, ${line.text}`
            "
            @change="onTick"
          />
          <small class="soft" aria-hidden="true">{{ line.line }}</small>
        </label>
      </td>
      <td v-if="edited && !hasSeveral" :colspan="uses.length + 2">
        <WordFields :entry="edited" :language @finish="finish" />
      </td>
      <template v-else>
        <td v-if="isMasked" :colspan="uses.length" class="soft">{{ t.preview.coveredLine }}</td>
        <td
          v-for="({ text, beside, use, span }, column) in isMasked ? [] : cells"
          :key="column"
          :colspan="span"
          class="cell"
          :class="use"
          @dblclick="edit"
        >
          <MediaOfWord v-if="onlyWord && (use ? use === 'word' : column === 0)" :word="onlyWord" />
          <input
            v-if="isUnnamed"
            type="text"
            class="naming"
            :lang="language"
            :placeholder="t.preview.media.whichWord"
            :aria-label="t.preview.media.wordFor({ name: text })"
            @dblclick.stop
            @change="name"
            @keydown.enter="$event.isComposing || ($event.preventDefault(), nameNext($event))"
          />
          <bdi :class="{ beside: isUnnamed }" :lang="use === 'word' ? language : undefined">{{ text }}</bdi>
          <bdi v-if="beside" class="beside soft">{{ beside }}</bdi>
        </td>
        <td class="verdict" :title="t.verdicts.reason[line.reason]">
          <div>
            <CircleHelp v-if="!line.sure" role="img" :aria-label="t.preview.unsure" />
            <span>
              <span class="role">{{ t.verdicts.role[line.role] }}</span>
              <small v-if="line.reason !== 'in-list'" class="soft">{{
                t.verdicts.reason[line.reason]
              }}</small>
            </span>
            <IconButton
              v-if="isCorrected"
              :icon="Undo2"
              :label="t.preview.undoLine({ line: line.line })"
              @click="emit('choose', restoreLine(choices, line))"
            />
          </div>
        </td>
        <td>
          <IconButton
            v-if="canEdit"
            class="edit"
            :icon="Pencil"
            :label="t.preview.correctLine({ line: line.line })"
            @click="edit"
          />
        </td>
      </template>
    </tr>
    <tr v-if="hasSeveral && !isMasked && (line.role === 'word' || isCorrected)">
      <td />
      <td :colspan="uses.length + 2">
        <WordChips
          :line
          :language
          @tick="(of, play) => emit('choose', tickWord(choices, line, of, play))"
          @edit="edited = $event"
        />
        <WordFields v-if="edited" :key="edited.of" :entry="edited" :language @finish="finish" />
      </td>
    </tr>
  </tbody>
</template>

<style scoped>
tbody {
  border-bottom: 1px solid var(--faint-line);
}

td {
  padding-block: 0.1rem;
  padding-inline: 0 0.4rem;
  overflow-wrap: anywhere;
}

.tick {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  min-height: 24px;
  padding-inline-start: 0.6rem;
  white-space: nowrap;
}

.tick input {
  flex: none;
}

.tick small {
  font-size: 0.7em;
}

.cell {
  padding-inline-start: 0.2rem;
  white-space: pre-line;
  user-select: text;
}

.cell.word > bdi:first-of-type,
tbody.section .cell {
  font-weight: 700;
}

.naming {
  width: min(9em, 50%);
  margin-inline-start: 0.4em;
}

.beside {
  margin-inline: 0.5em;
}

.cell.unused,
.out:not(.section) .cell,
.word .role {
  color: var(--soft-ink);
}

.out {
  background: var(--paper);
}

.unsure {
  background: var(--accent-wash);
}

.verdict {
  font-size: 0.88em;
  line-height: 1.1;
  overflow-wrap: break-word;
}

.verdict div {
  display: flex;
  gap: 0.25em;
  align-items: center;
}

.verdict div > span {
  flex: 1;
  min-width: 0;
}

.verdict small {
  display: block;
  font-size: 0.9em;
}

button.quiet {
  flex: none;
  min-height: 24px;
  padding: 0.2em;
  font-size: 0.8em;
}
</style>
