<script setup lang="ts">
import { onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { kindOfName } from '../../../shared/import/media/medium'
import type { Entry } from '../../../shared/import/word-list'
import type { WordMedium } from '../../../shared/lists/media/media'
import { plainWordOf, wordNamed } from '../../../shared/lists/media/words'
import { playSound } from '../../ui/media/player'
import { useDialogs } from '../../ui/shell/dialogs'
import { firstNames, useNotices } from '../../ui/shell/notices'
import { useMessages } from '../../ui/shell/settings'
import { onWindow } from '../../ui/shell/window-events'
import { emojiIn, storeEmoji, storeFile } from './adding'
import WordRow from './WordRow.vue'

/** More rows are drawn as the last come into sight. */
const ROWS_AT_ONCE = 40

/** Words, each with a place to drop, paste or choose a picture, and a way to record it. */
const props = defineProps<{ entries: readonly Entry[]; language: string }>()
const emit = defineEmits<{ change: [medium: WordMedium] }>()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
const list = useTemplateRef('list')
const chooser = useTemplateRef('chooser')
const shownCount = ref(ROWS_AT_ONCE)
const emoji = shallowRef(new Map<string, string>())
/** The word that a file is being dragged over. */
const target = ref<string>()
let choosingFor = ''
let hearing = new AbortController()

const change = (medium: WordMedium | undefined): void => medium && emit('change', medium)
const isShown = (): boolean => list.value?.checkVisibility() ?? false

const wordAt = (place: EventTarget | null | undefined): string | undefined =>
  place instanceof Element ? place.closest<HTMLElement>('.word-row')?.dataset['word'] : undefined

/** One file goes to the word that it was given to. Any others go to the words that they are named for. */
async function add(files: File[], given: string | undefined): Promise<void> {
  const unmatched: string[] = []
  notices.clear()
  for (const file of files) {
    const word = (files.length === 1 && given) || wordNamed(file.name, props.entries, props.language)
    if (word) change(await storeFile(word, file))
    else unmatched.push(file.name)
  }
  const names = firstNames(unmatched, t.value)
  if (names) notices.warn(t.value.media.problem.unmatched({ names }))
}

function choose(word: string): void {
  choosingFor = word
  chooser.value?.click()
}

function takeChosen(): void {
  if (!chooser.value) return
  void add([...(chooser.value.files ?? [])], choosingFor)
  chooser.value.value = ''
}

function hear({ sound }: Entry): void {
  hearing.abort()
  hearing = new AbortController()
  if (sound) void playSound(sound, hearing.signal)
}

/** Opens the recorder at a word, or else at the first that has no recording. */
function record(from = props.entries.findIndex(({ sound }) => !sound)): void {
  hearing.abort()
  notices.clear()
  const { entries, language } = props
  dialogs.open({ name: 'recorder', props: { entries, language, from: Math.max(0, from), change } })
}

function showMore(): void {
  const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = list.value ?? {}
  if (scrollTop + 2 * clientHeight > scrollHeight && shownCount.value < props.entries.length)
    shownCount.value += ROWS_AT_ONCE
}

/** The button that was pressed goes, so the focus moves to the word's picture. */
function keepFocus(): void {
  document.activeElement?.closest('.word-row')?.querySelector('button')?.focus()
}

// These come before the window's own, which would open a dropped file as a list.
onWindow(
  'drop',
  (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    const word = wordAt(event.target)
    target.value = undefined
    if (!isShown() || !files.some(({ name }) => word || kindOfName(name))) return
    event.preventDefault()
    void add(files, word)
  },
  { capture: true },
)
onWindow('paste', (event) => {
  const files = [...(event.clipboardData?.files ?? [])]
  const focused = wordAt(document.activeElement)
  // Text that is copied from a document can come with a picture of itself.
  if (!isShown() || files.length === 0 || (!focused && event.clipboardData?.getData('text/plain'))) return
  const pointedAt = wordAt(list.value?.querySelector('.word-row:hover'))
  void add(files, pointedAt ?? focused ?? props.entries.find(({ picture }) => !picture)?.word)
})
watch(
  () => props.language,
  async (language) => {
    const found = await emojiIn(language)
    if (language === props.language) emoji.value = found
  },
  { immediate: true },
)
onUnmounted(() => hearing.abort())
defineExpose({ record })
</script>

<template>
  <ul
    ref="list"
    class="word-media"
    :aria-label="t.media.title"
    @scroll="showMore"
    @dragover="target = wordAt($event.target)"
    @dragleave="target = undefined"
  >
    <WordRow
      v-for="(entry, index) in entries.slice(0, shownCount)"
      :key="entry.word"
      :class="{ target: entry.word === target }"
      :entry
      :language
      :emoji="emoji.get(plainWordOf(entry.word, language))"
      @choose="choose(entry.word)"
      @remove="(keepFocus(), change({ word: entry.word, kind: 'picture', stored: null }))"
      @use-emoji="(keepFocus(), storeEmoji(entry.word, $event).then(change))"
      @hear="hear(entry)"
      @record="record(index)"
    />
  </ul>
  <input ref="chooser" type="file" accept="image/*,.heic" multiple hidden @change="takeChosen" />
</template>

<style scoped>
.word-media {
  display: grid;
  flex: 1 1 0;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
  gap: 0 0.8rem;
  align-content: start;
  min-height: 0;
  padding: 0.2rem;
  overflow-y: auto;
}
</style>
