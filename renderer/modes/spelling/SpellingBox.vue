<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import { graphemesOf } from '../../../shared/letters/graphemes'
import { withKey } from '../../../shared/letters/writing/hangul'
import { isShortcut, typesText } from '../../play/typing'
import { useDialogs } from '../../ui/shell/dialogs'
import { useSystem } from '../../ui/shell/system'
import { onWindow } from '../../ui/shell/window-events'

const props = defineProps<{ label: string; language: string; isDone: boolean }>()
const emit = defineEmits<{ write: []; enter: [] }>()
const dialogs = useDialogs()
const system = useSystem()
const field = useTemplateRef('field')
/** Some input methods pass on the Enter that commits their text, as a second press before the key comes up. */
let isComposing = false

const openMenu = () => document.querySelector<HTMLElement>(':popover-open')
const focus = (): void => void (dialogs.top || openMenu() || field.value?.focus())

/** Puts text in at the caret. With none, it erases as Backspace does. */
function press(text: string): void {
  const box = field.value
  if (!box || props.isDone) return
  const start = box.selectionStart ?? 0
  const end = box.selectionEnd ?? 0
  const last = start === end ? (graphemesOf(box.value.slice(0, start)).at(-1) ?? '') : ''
  if (box.value.length + text.length > box.maxLength) return
  box.setRangeText(text && withKey(last, text), start - last.length, end, 'end')
  emit('write')
}

function setText(text: string): void {
  if (field.value) field.value.value = text
}

onWindow('keydown', (event) => {
  isComposing ||= event.isComposing
  if (dialogs.top || isComposing || isShortcut(event, system.isMac)) return
  const isEnter = event.key === 'Enter' && !event.repeat && !(event.target instanceof HTMLButtonElement)
  if (!isEnter && !typesText(event.key) && event.key !== 'Backspace') return
  const menu = openMenu()
  menu?.hidePopover()
  focus()
  if (isEnter && !menu) emit('enter')
})
onWindow('keyup', () => (isComposing = false))
onMounted(focus)
watch(() => dialogs.top, focus, { flush: 'post' })

defineExpose({ focus, press, setText, text: () => field.value?.value ?? '' })
</script>

<template>
  <form class="box" @submit.prevent>
    <input
      ref="field"
      :aria-label="label"
      aria-describedby="arrival"
      :placeholder="isDone ? '' : label"
      :lang="language"
      :readonly="isDone"
      dir="auto"
      maxlength="200"
      spellcheck="false"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      writingsuggestions="false"
      virtualkeyboardpolicy="manual"
      @input="emit('write')"
    />
    <slot />
  </form>
</template>

<style scoped>
.box {
  display: flex;
  gap: 0.5rem;
  width: min(100%, 32rem);
  margin-top: 0.2rem;
}

.box input {
  flex: 1;
  width: 0;
  height: 1.8em;
  min-height: 0;
  font-size: 1.7rem;
  letter-spacing: 0.04em;
  text-align: center;
}

::placeholder {
  font-size: 0.6em;
  letter-spacing: 0;
}

/* Where there is room, the box stands right under the word. */
@container window (width > 58rem) {
  .box {
    display: grid;
    grid-template-columns: 1fr minmax(0, 20rem) minmax(max-content, 1fr);
    justify-items: start;
    width: 100%;
  }

  .box :slotted(button) {
    white-space: nowrap;
  }

  .box input {
    grid-column: 2;
    width: 100%;
  }
}
</style>
