<script setup lang="ts">
import { ArrowLeft, ArrowRight, Check, Mic, Square, Trash2, Volume2 } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { Entry } from '../../../shared/import/word-list'
import { labelOf } from '../../../shared/letters/reading'
import type { WordMedium } from '../../../shared/lists/media/media'
import { withChanges } from '../../../shared/lists/media/words'
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { playSound } from '../../ui/media/player'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import ToolButton from '../../ui/ToolButton.vue'
import { store } from './adding'
import { recordWord, type RecordingProblem } from './microphone'

/** Steps through some words. One button records, stops and goes on, so Enter alone does a whole list. */
const props = defineProps<{
  entries: readonly Entry[]
  language: string
  from: number
  change: (medium: WordMedium) => void
}>()
const dialogs = useDialogs()
const t = useMessages()
const main = useTemplateRef('main')
const place = ref(props.from)
const changes = shallowRef<readonly WordMedium[]>([])
const phase = ref<'idle' | 'starting' | 'listening'>('idle')
const level = ref(0)
const problem = ref<RecordingProblem>()
const words = computed(() => withChanges(props.entries, changes.value))
const entry = computed(() => words.value[place.value] ?? { word: '' })
const isLast = computed(() => place.value >= words.value.length - 1)
const state = computed(() =>
  phase.value !== 'idle' ? phase.value : entry.value.sound ? 'recorded' : 'ready',
)
/** Ends the recording or the playing that is going on. */
let current = new AbortController()
let isOpen = true

function begin(): AbortSignal {
  current.abort()
  current = new AbortController()
  problem.value = undefined
  main.value?.focus()
  return current.signal
}

function keep(medium: WordMedium): void {
  changes.value = [...changes.value, medium]
  props.change(medium)
}

function hear(): void {
  if (entry.value.sound) void playSound(entry.value.sound, begin())
}

async function record(): Promise<void> {
  const { word } = entry.value
  const onLevel = (now: number): void => {
    phase.value = 'listening'
    level.value = now
  }
  phase.value = 'starting'
  try {
    const recorded = await recordWord({ signal: begin(), onLevel })
    const medium = recorded.ok && isOpen ? await store(word, 'sound', recorded.value) : undefined
    if (!recorded.ok) problem.value = recorded.problem
    if (!medium || !isOpen) return
    keep(medium)
    hear()
  } finally {
    phase.value = 'idle'
  }
}

function go(step: number): void {
  begin()
  if (step > 0 && isLast.value) dialogs.close()
  else place.value += step
}

const action = computed(() => {
  const { recorder, media } = t.value
  if (state.value === 'ready') return { icon: Mic, label: recorder.record, run: record }
  if (state.value !== 'recorded') return { icon: Square, label: recorder.stop, run: () => current.abort() }
  const run = (): void => go(1)
  return isLast.value
    ? { icon: Check, label: media.done, run }
    : { icon: ArrowRight, label: recorder.next, run }
})

onUnmounted(() => {
  isOpen = false
  current.abort()
})
</script>

<template>
  <ModalDialog :title="t.recorder.title" size="medium">
    <div class="recorder">
      <p class="soft">{{ t.modes.wordOf({ word: place + 1, words: words.length }) }}</p>
      <div class="word">
        <EntryPicture v-if="entry.picture" :picture="entry.picture" />
        <bdi :lang="language" :class="{ long: entry.word.length > 24 }" aria-live="polite">{{
          labelOf(entry)
        }}</bdi>
      </div>
      <button
        ref="main"
        type="button"
        class="main"
        :class="state === 'listening' ? 'danger' : 'primary'"
        :style="{ '--level': state === 'listening' ? Math.min(1, Math.sqrt(level * 4)) : 0 }"
        data-repeats
        autofocus
        @keydown="$event.repeat && $event.preventDefault()"
        @click="action.run()"
      >
        <component :is="action.icon" aria-hidden="true" />{{ action.label }}
      </button>
      <!-- A screen reader that spoke while the microphone is live would be recorded. -->
      <p class="remark" :class="problem ? 'problem' : 'soft'" :role="problem && 'alert'">
        {{ problem ? t.recorder.problem[problem] : t.recorder.state[state] }}
      </p>
      <div class="row" :class="{ unused: state !== 'recorded' }">
        <ToolButton :icon="Volume2" :label="t.recorder.hear" @click="hear" />
        <ToolButton :icon="Mic" :label="t.recorder.again" @click="record" />
        <ToolButton
          :icon="Trash2"
          :label="t.recorder.remove"
          @click="(begin(), keep({ word: entry.word, kind: 'sound', stored: null }))"
        />
      </div>
    </div>
    <template #buttons>
      <p class="count">{{ t.recorder.count({ recorded: words.filter(({ sound }) => sound).length }) }}</p>
      <button type="button" :disabled="place === 0 || phase !== 'idle'" data-repeats @click="go(-1)">
        <ArrowLeft aria-hidden="true" />{{ t.recorder.back }}
      </button>
      <button type="button" :disabled="isLast || phase !== 'idle'" data-repeats @click="go(1)">
        {{ t.recorder.skip }}<ArrowRight aria-hidden="true" />
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.recorder {
  display: grid;
  gap: 0.5rem;
  justify-items: center;
  text-align: center;
}

.word {
  --picture-width: 8rem;
  --picture-height: 6.5rem;
  display: flex;
  gap: 1rem;
  align-items: center;
  min-height: 7.5rem;
}

.word > :first-child:not(bdi) {
  flex: none;
}

bdi {
  font-size: 2.8rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}

.long {
  font-size: 1.4rem;
}

/* The ring around the button shows how loud the voice is. */
.main {
  min-width: 11em;
  margin-bottom: 0.5rem;
  font-size: 1.3rem;
  box-shadow: 0 0 0 calc(var(--level) * 0.9rem) color-mix(in srgb, var(--danger) 30%, transparent);
}

.remark {
  min-height: 2.6em;
  text-wrap: balance;
}

.unused {
  visibility: hidden;
}

.count {
  flex: 1;
  font-weight: 700;
}
</style>
