<!-- The card itself. Enter takes its first button. A letter, Esc or a click beside it puts it away for the day. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, onUnmounted, useId, useTemplateRef, watch } from 'vue'
import { useSession } from '../../game/store'
import { isShortcut, typesText } from '../../play/typing'
import IconButton from '../../ui/IconButton.vue'
import { useMessages } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'
import { onWindow } from '../../ui/shell/window-events'
import { unmirroredKey } from '../../ui/arrow-keys'

defineProps<{ title: string }>()
const session = useSession()
const system = useSystem()
const t = useMessages()
const card = useTemplateRef('card')
const titleId = useId()
const dismiss = (): void => void session.dispatch({ kind: 'start-day' })
const focusFirst = (): void => card.value?.querySelector<HTMLElement>('[data-first]')?.focus()

/** The round's own field takes the focus back, and the letter with it. */
function returnFocus(): void {
  if (document.activeElement === document.body) document.querySelector<HTMLElement>('.screen input')?.focus()
}

function moveFocus(step: number): void {
  const buttons = [...(card.value?.querySelectorAll<HTMLElement>('.contents button') ?? [])]
  const current = buttons.findIndex((button) => button === document.activeElement)
  buttons.at((current + step) % buttons.length)?.focus()
}

onWindow('keydown', (event) => {
  const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[unmirroredKey(event)]
  if (step) moveFocus(step)
  else if (event.key === 'Escape' || (typesText(event.key) && !isShortcut(event, system.isMac))) dismiss()
})
onMounted(focusFirst)
onUnmounted(returnFocus)
// A screen that comes up behind the card takes the focus.
onWindow('focusin', ({ target }) => target instanceof HTMLHeadingElement && focusFirst())
watch(() => session.value.play?.id, focusFirst, { flush: 'post' })
</script>

<template>
  <div class="today" @click.self="dismiss">
    <section ref="card" :aria-labelledby="titleId">
      <div class="heading">
        <h2 :id="titleId" class="one-line">{{ title }}</h2>
        <IconButton :icon="X" :label="t.app.close" @click="dismiss" />
      </div>
      <div class="contents"><slot /></div>
      <p class="soft">{{ t.today.orType }}</p>
    </section>
  </div>
</template>

<style scoped>
.today {
  position: absolute;
  inset: 0;
  z-index: 2;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: end center;
  padding: 0.6rem;
  background: color-mix(in srgb, var(--paper) 35%, transparent);
}

section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
  width: min(100%, 29rem);
  max-height: 100%;
  padding: 0.6rem 1rem 0.7rem;
  overflow-y: auto;
  border: 0.09rem solid var(--line);
  border-radius: 1.2rem;
  background: var(--paper);
  box-shadow: 0 0.6rem 2rem #0004;
}

.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

h2 {
  font-size: 1.4rem;
}

.contents {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
}

p {
  font-size: 0.85em;
  text-align: center;
}
</style>
