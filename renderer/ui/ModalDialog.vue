<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  onBeforeUnmount,
  onUnmounted,
  useId,
  useTemplateRef,
  watch,
  watchPostEffect,
  type Component,
} from 'vue'
import { useDialogs } from './shell/dialogs'
import { useMessages } from './shell/settings'
import { onWindow } from './shell/window-events'
import { focusThrough } from './focus-through'
import IconButton from './IconButton.vue'
import NoticeStack from './NoticeStack.vue'

const props = defineProps<{
  title: string
  /** A dialog under another is hidden, and keeps what was typed in it. */
  isTop?: boolean
  /** A large dialog keeps one size, whatever it holds. */
  size?: 'medium' | 'large'
  /** Beside the title, where the dialog is one part of a screen. */
  tabs?: Component
  /** Called in place of closing, by a dialog that may have to ask first. */
  onLeave?: () => void
}>()
const emit = defineEmits<{ submit: [] }>()
const dialogs = useDialogs()
const t = useMessages()
const dialog = useTemplateRef('dialog')
const titleId = useId()
const leave = (): void => (props.onLeave ?? dialogs.close)()

let lastFocused: Element | null | undefined

function show(): void {
  dialog.value?.showModal()
  if (lastFocused instanceof HTMLElement) lastFocused.focus()
  focusThrough(document.activeElement)
}

/** A menu will have closed by the time that this dialog is back, so its button stands for it. */
function hide(): void {
  lastFocused = document.activeElement?.closest('[popover]')?.previousElementSibling ?? document.activeElement
  dialog.value?.close()
}

/** Chromium hands the focus back to a text field without its caret, and then no typing reaches it. */
function restoreCaret(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) return
  field.blur()
  field.focus()
}

/** Those that are left once this dialog has closed are for the one under it. */
function answerKeptEscapes(): void {
  const { top } = dialogs
  while (dialogs.top === top && dialogs.takeEscape()) leave()
}

watchPostEffect(() => (props.isTop ? show() : hide()))
watch(
  () => props.isTop && dialog.value,
  (shown) => shown && answerKeptEscapes(),
  { flush: 'post' },
)
onUnmounted(restoreCaret)
onBeforeUnmount(() => dialog.value?.close())
onWindow('keydown', (event) => {
  if (!props.isTop || event.key !== 'Escape' || event.isComposing || document.querySelector(':popover-open'))
    return
  event.preventDefault()
  leave()
})
</script>

<template>
  <dialog ref="dialog" :class="size" closedby="none" tabindex="-1" :aria-labelledby="titleId">
    <form @submit.prevent="emit('submit')">
      <div class="heading">
        <h2 :id="titleId" dir="auto">{{ title }}</h2>
        <component :is="tabs" v-if="tabs" />
        <IconButton :icon="X" :label="t.app.close" @click="leave" />
      </div>
      <div v-if="$slots['tools']" class="tools row"><slot name="tools" /></div>
      <div class="contents stack"><slot /></div>
      <NoticeStack v-if="isTop" class="notices" />
      <div v-if="$slots['buttons']" class="buttons row"><slot name="buttons" /></div>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  width: 30rem;
  max-width: calc(100vw - 1.5rem);
  max-height: none;
  margin: auto;
  padding: 0;
  border: 0.09rem solid var(--line);
  border-radius: 1.2rem;
  font-size: 0.92rem;
  color: var(--ink);
  background: var(--paper);
  box-shadow: 0 1rem 3rem #0005;
  outline: none;
}

dialog::backdrop {
  background: #14100c88;
}

.medium {
  width: 42rem;
}

.large {
  width: 52rem;
}

form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 1.5rem);
  padding-block: 0.7rem;
}

.large form {
  height: 38rem;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-inline: 1.3rem 0.7rem;
}

h2 {
  display: -webkit-box;
  overflow: hidden;
  font-size: 1.4rem;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.tools,
.contents,
.buttons {
  padding: 0.45rem 1.3rem;
}

.contents {
  position: relative;
  flex: 1 1 auto;
  min-height: 0;
  overflow-y: auto;
}

.notices {
  padding-inline: 1.3rem;
}

.buttons {
  justify-content: end;
}
</style>
