<!-- Letters are typed into this unseen field, because only a text field gets dead keys and input methods. -->
<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { useSystem } from '../ui/shell/system'
import { onWindow } from '../ui/shell/window-events'
import { useLettersRound } from './letters-round'
import { isShortcut, jamoTyped, typesText } from './typing'

/** Some input methods pass on the Enter that commits their text, as a press of its own, within this many ms. */
const ECHO_TIME = 100

const letters = useLettersRound()
const session = useSession()
const dialogs = useDialogs()
const notices = useNotices()
const system = useSystem()
const t = useMessages()
const field = useTemplateRef('field')
const isComposing = ref(false)
let ignoresText = false
let composed = ''
let committedAt = -Infinity

function focusIfLost(): void {
  if (!dialogs.top && document.activeElement === document.body) field.value?.focus()
}

function receive(text: string | null): void {
  isComposing.value = false
  if (field.value) field.value.value = ''
  if (text === '?') dialogs.open({ name: 'help' })
  else if (text && !dialogs.top) void letters.guess(text)
}

const takesJamo = (text: string): boolean =>
  /^\p{Script=Hangul}+$/u.test(text) && session.value.play?.keys.includes('ㄱ') === true

/** Korean is guessed key by key, without waiting for a syllable to be finished. */
function onComposed(text: string): void {
  const keys =
    takesJamo(text) && !dialogs.top ? jamoTyped(composed, text, letters.view?.guessed ?? new Set()) : []
  composed = text
  for (const key of keys) void letters.guess(key)
}

function onCommit({ data, timeStamp }: CompositionEvent): void {
  onComposed(data)
  composed = ''
  committedAt = timeStamp
  receive(takesJamo(data) ? null : data)
}

function onText(event: InputEvent): void {
  if (event.inputType === 'insertCompositionText' || event.isComposing) return
  event.preventDefault()
  if (event.inputType === 'insertText' && !ignoresText) receive(event.data)
}

onWindow('keydown', (event) => {
  ignoresText = event.repeat || isShortcut(event, system.isMac)
  if (dialogs.top || ignoresText || event.isComposing) return
  if (typesText(event.key)) field.value?.focus()
  else if (event.key === 'Enter' && event.timeStamp - committedAt < ECHO_TIME) event.preventDefault()
  else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) {
    event.preventDefault()
    void session.dispatch({ kind: 'next' })
  }
})
onWindow('keyup', () => (ignoresText = false))
onMounted(() => dialogs.top || field.value?.focus())
// The keys and the result take each other's place, and the focus goes with whichever leaves.
watch([() => session.isPlaying, () => letters.clueState, () => notices.shown], focusIfLost, { flush: 'post' })
// On the button that opened a dialog, a screen reader would keep the letters for its own commands.
watch(
  () => dialogs.top,
  (top) => top || field.value?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <input
    ref="field"
    class="typing"
    :class="{ composing: isComposing }"
    :aria-label="t.play.typeHere"
    aria-describedby="arrival"
    autocomplete="off"
    virtualkeyboardpolicy="manual"
    @beforeinput="onText"
    @compositionstart="isComposing = true"
    @compositionupdate="onComposed($event.data)"
    @compositionend="onCommit"
  />
</template>

<style scoped>
.typing {
  position: absolute;
  inset: 0 0 auto;
  z-index: 1;
  width: 8rem;
  margin-inline: auto;
  text-align: center;
  opacity: 0;
  pointer-events: none;
}

.composing {
  opacity: 1;
}
</style>
