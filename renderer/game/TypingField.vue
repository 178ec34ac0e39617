<!-- Letters are typed into this unseen field, because only a text field gets dead keys and input methods. -->
<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { run } from '../app/commands'
import { useDialogs } from '../app/dialogs'
import { useSystem } from '../app/system'
import { onWindow } from '../app/window-events'
import { useModes } from '../modes/store'
import { useMessages } from '../settings/store'
import { useMoves } from './moves'
import { isShortcut, typesText } from './typing'

/** The keys and the result take each other's place, and the focus goes with whichever leaves. */
const props = defineProps<{ showsResult: boolean }>()
const [moves, modes] = [useMoves(), useModes()]
const [dialogs, system, t] = [useDialogs(), useSystem(), useMessages()]
const field = useTemplateRef('field')
const isComposing = ref(false)
let ignoresText = false

function focusIfLost(): void {
  if (!dialogs.top && document.activeElement === document.body) field.value?.focus()
}

function receive(text: string | null): void {
  isComposing.value = false
  if (field.value) field.value.value = ''
  if (text === '?') run('help')
  else if (text && !dialogs.top) moves.guessLetter(text)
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
  else if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) {
    event.preventDefault()
    void modes.next()
  }
})
onWindow('keyup', () => (ignoresText = false))
onMounted(() => dialogs.top || field.value?.focus())
watch([() => dialogs.top, () => props.showsResult], focusIfLost, { flush: 'post' })
</script>

<template>
  <input
    ref="field"
    class="typing"
    :class="{ composing: isComposing }"
    :aria-label="t.play.typeHere"
    aria-describedby="board-text"
    autocomplete="off"
    virtualkeyboardpolicy="manual"
    @beforeinput="onText"
    @compositionstart="isComposing = true"
    @compositionend="receive($event.data)"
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
