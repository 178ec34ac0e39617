<!-- All that a play screen tells a screen reader passes through here, so that it is said once and in order. -->
<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import type { Repeat } from '../../../shared/ipc/commands'
import { useSession } from '../../game/store'
import { useDialogs } from '../../ui/shell/dialogs'
import { useMessages } from '../../ui/shell/settings'
import { sentences, textOf, type Announcements, type Phrase } from './phrases'
import { useRepeats } from './repeats'

const PADDINGS = 4

const props = defineProps<Announcements>()
/** `noWord`: the player has asked for a word that is to be heard and not read. */
const emit = defineEmits<{ noWord: [] }>()
const session = useSession()
const dialogs = useDialogs()
const repeats = useRepeats()
const t = useMessages()
/** A live region that comes with its text may go unheard, so the first words describe the focused field instead. */
const arrival = dialogs.holdsPlay ? [] : props.status
const said = shallowRef<{ phrases: Phrase[]; count: number }>()
let hasNews = false

/** Orca drops a text that is the same as the last, so each has a new element and its own run of spaces. */
function say(phrases: Phrase[]): void {
  const count = (said.value?.count ?? 0) + 1
  said.value = { phrases: [...phrases, { text: '\u00a0'.repeat(count % PADDINGS) }], count }
}

function read(repeat: Repeat): Phrase[] {
  const { word, clue, misses, lives } = props
  const { noClue, noMisses } = t.value.screenReader
  if (repeat === 'readWord' && word.length === 0) emit('noWord')
  return {
    readWord: word,
    readClue: clue.length > 0 ? clue : sentences(noClue),
    readMisses: misses.length > 0 ? misses : sentences(noMisses),
    readLives: lives,
  }[repeat]
}

// Behind a dialog the page is inert, so news has to wait. Old text would be said again as the page came back.
watch(
  [() => dialogs.holdsPlay, () => textOf(props.news), () => session.feedback, () => session.value.play?.id],
  ([isHeld, ...now], [, ...before]) => {
    hasNews ||= now.some((value, index) => value !== before[index])
    if (isHeld) return say([])
    say(hasNews ? props.news : props.status)
    hasNews = false
  },
  { flush: 'post' },
)
watch(
  () => repeats.asked,
  (asked) => asked && say(read(asked.repeat)),
)
</script>

<template>
  <p id="arrival" hidden>{{ said ? '' : textOf(arrival) }}</p>
  <div class="screen-reader-only" role="status">
    <p v-if="said" :key="said.count">
      <span v-for="({ text, lang }, index) in said.phrases" :key="index" :lang>{{ text }}</span>
    </p>
  </div>
</template>
