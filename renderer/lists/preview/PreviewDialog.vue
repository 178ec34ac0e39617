<script setup lang="ts">
import { Eye, RotateCcw, TriangleAlert } from '@lucide/vue'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { hasChoices, setLayout } from '../../../shared/import/preview/choosing'
import { isCurable, type LayoutCard, type Preview } from '../../../shared/import/preview/view'
import type { Doubt, LayoutChoice, ReadChoices } from '../../../shared/import/word-list'
import { explainLeftOut } from '../../../shared/locales/explain'
import { bridge } from '../../bridge'
import ConfirmBar from '../../ui/ConfirmBar.vue'
import { focusThrough } from '../../ui/focus-through'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useListOpener } from '../../game/list-opener'
import { useListLoader } from '../../game/list-loader'
import { tallyOfLists } from '../../game/tally'
import { useDialogs, type PreviewRequest } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import LayoutCards from './LayoutCards.vue'
import LineSheet from './LineSheet.vue'
import { usePreview } from './use-preview'
import MisspellingNote from './MisspellingNote.vue'
import ReadingChoices from './ReadingChoices.vue'
import SectionPicker from './SectionPicker.vue'
import SheetTools from './SheetTools.vue'
import SpareMedia from './SpareMedia.vue'
import { provideMoving } from './use-moving'

/** The doubts that can be judged from the cards. */
const BESIDE_CARDS: readonly Doubt[] = ['encoding', 'partial']

const props = defineProps<PreviewRequest>()
const reader = useListLoader()
const opener = useListOpener()
const dialogs = useDialogs()
const t = useMessages()
const { view, outline, choices, query, choose, turnTo, settled } = usePreview(props.listId, {
  filter: 'aside',
  page: 0,
  withCards: true,
})
provideMoving(props.listId, view, choices, choose)
const pane = useTemplateRef('pane')
const isCovered = ref(true)
const isLeaving = ref(false)
const cards = shallowRef<LayoutCard[]>()
const isAsking = ref(false)
let stored = ''

const hasNoSection = computed(() => choices.value?.sections?.length === 0)
const canPlay = computed(() => !view.value?.problem && !hasNoSection.value)
const problem = computed(() => {
  const { problem: cause, fileName = '' } = view.value ?? {}
  if (!cause) return ''
  if (view.value?.lines.some(({ reason }) => reason === 'unnamed')) return t.value.verdicts.doubt.unnamed
  return cause.code === 'no-words' ? t.value.preview.noWords : reader.describe(cause, fileName)
})
/** The cards stand for every doubt about the layout. What is left out is said in full, but for any covered words. */
const doubts = computed(() => {
  const { doubts = [], leftOut = [] } = view.value?.outline ?? {}
  const shown = doubts.filter((doubt) =>
    isAsking.value ? BESIDE_CARDS.includes(doubt) : doubt !== 'left-out',
  )
  return [
    ...shown.map((doubt) => t.value.verdicts.doubt[doubt]),
    ...leftOut.map((one) => explainLeftOut(isCovered.value ? { ...one, words: [] } : one, t.value)),
  ].join(' ')
})
const tally = computed(() => {
  if (hasNoSection.value) return t.value.preview.noSection
  return view.value?.outline ? tallyOfLists([view.value.outline], view.value.outline.count, t.value) : ''
})

const workIn = (some?: ReadChoices | null): string => JSON.stringify([some?.corrections, some?.media])

async function cover(covered: boolean): Promise<void> {
  isCovered.value = covered
  turnTo({ filter: covered ? 'aside' : 'all', page: 0 })
  await nextTick()
  focusThrough(pane.value?.querySelector('button'))
}

async function play(): Promise<void> {
  await settled()
  if (!canPlay.value || !choices.value) return
  await bridge.rememberChoices(props.listId, choices.value)
  stored = workIn(choices.value)
  await opener.open(props.mix, props.choice)
}

/** Plays a card, unless something is still to be asked, such as whose picture is whose. */
async function playAs(layout: LayoutChoice): Promise<void> {
  choose(setLayout(choices.value ?? {}, layout))
  await settled()
  const isSettled = view.value?.outline?.doubts.every((doubt) => BESIDE_CARDS.includes(doubt))
  return isSettled ? play() : showLines()
}

/** The cards have shown the words already. */
function showLines(): Promise<void> {
  isAsking.value = false
  return cover(false)
}

/** Corrections are work, so they are not thrown away unasked. */
function leave(): void {
  const work = workIn(choices.value)
  if (work !== stored && work !== workIn({})) isLeaving.value = !isLeaving.value
  else dialogs.close()
}

function start(first: Preview | undefined): void {
  stored = workIn(first?.choices)
  cards.value = first?.cards
  isAsking.value =
    !!first?.cards && !!first.outline?.doubts.length && !props.atSections && !first.choices.corrections
}

watch(view, start, { once: true })
</script>

<template>
  <ModalDialog
    :title="outline?.title ?? (view?.fileName || t.preview.open)"
    size="large"
    :on-leave="leave"
    @submit="play"
  >
    <div v-if="view && choices" class="preview">
      <div
        v-if="problem || doubts || (cards && !isAsking)"
        class="doubts"
        :role="problem ? 'alert' : undefined"
      >
        <TriangleAlert aria-hidden="true" />
        <p>{{ problem || doubts || t.preview.unsure }}</p>
        <button v-if="cards && !isAsking" type="button" class="quiet" @click="isAsking = true">
          {{ t.preview.compare }}
        </button>
      </div>
      <LayoutCards v-if="cards && isAsking" :cards @pick="playAs" />
      <template v-else>
        <MisspellingNote :list-id :view />
        <ReadingChoices
          v-if="outline || hasChoices(choices) || (view.problem && isCurable(view.problem))"
          :view
          :outline
          :choices
          @choose="choose"
        />
        <div class="panes">
          <SectionPicker
            v-if="outline && outline.sections.length > 1"
            :sections="outline.sections"
            :choices
            :takes-focus="atSections"
            @choose="choose"
          />
          <div ref="pane" class="document">
            <div v-if="isCovered" class="cover" :class="{ alone: view.lines.length === 0 }">
              <p class="soft">{{ t.preview.covered }}</p>
              <button type="button" @click="cover(false)">
                <Eye aria-hidden="true" />{{ t.preview.showWords }}
              </button>
            </div>
            <SheetTools
              :view
              :query
              :choices
              :is-covered
              @turn="turnTo"
              @choose="choose"
              @cover="cover(true)"
            />
            <LineSheet
              v-if="!isCovered || view.lines.length > 0"
              :key="`${query.filter} ${view.page}`"
              :view
              :choices
              :language="outline?.language"
              :is-covered
              @choose="choose"
            />
            <SpareMedia
              v-if="!isCovered && view.outline?.spareMedia?.length"
              :media="view.outline.spareMedia"
            />
          </div>
        </div>
      </template>
    </div>
    <template #buttons>
      <ConfirmBar
        v-if="isLeaving"
        :question="t.preview.leave"
        :yes="t.preview.discard"
        :no="t.preview.stay"
        @yes="dialogs.close()"
        @no="isLeaving = false"
      />
      <template v-else-if="isAsking">
        <button type="button" class="other" @click="showLines">{{ t.preview.noneOfThese }}</button>
        <button type="button" @click="leave">{{ t.app.cancel }}</button>
      </template>
      <template v-else>
        <p class="count" role="status">{{ tally }}</p>
        <button v-if="choices && hasChoices(choices)" type="button" class="quiet" @click="choose({})">
          <RotateCcw aria-hidden="true" />{{ t.preview.undoAll }}
        </button>
        <button type="button" @click="leave">{{ t.app.cancel }}</button>
        <button class="primary" :disabled="!canPlay" autofocus>{{ t.app.play }}</button>
      </template>
    </template>
  </ModalDialog>
</template>

<style scoped>
.preview {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 0.5rem;
}

.doubts {
  display: flex;
  gap: 0.5em;
  align-items: center;
  padding: 0.25rem 0.7rem;
  border-radius: 0.6rem;
  font-size: 0.92em;
  background: var(--accent-wash);
}

.doubts p {
  flex: 1;
}

.other {
  margin-inline-end: auto;
}

.panes {
  display: flex;
  flex: 1 0 11rem;
  gap: 0.6rem;
  min-height: 0;
  contain: size;
}

.document {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.7rem;
  background: var(--card);
}

.cover {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.4rem 0.6rem;
  border-bottom: 1px solid var(--faint-line);
}

.cover button {
  flex: none;
}

.cover.alone {
  flex: 1;
  flex-direction: column;
  justify-content: center;
  border: 0;
  text-align: center;
}

.count {
  flex: 1;
  font-weight: 700;
}
</style>
