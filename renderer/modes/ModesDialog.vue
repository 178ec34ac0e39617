<script setup lang="ts">
import { computed } from 'vue'
import { isOver } from '../../shared/game/session/session'
import { definitionOf, type Choice, type ModeKind } from '../../shared/modes/modes'
import ModalDialog from '../ui/ModalDialog.vue'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useNotices } from '../ui/shell/notices'
import { useMessages } from '../ui/shell/settings'
import { GROUPS, kindsIn, viewOfMode } from './views'
import WaitingMatches from './WaitingMatches.vue'

const session = useSession()
const dialogs = useDialogs()
const notices = useNotices()
const t = useMessages()
/** The mode in hand as the history names it, so that choosing Classic leads out of the missed words. */
const present = computed(() => {
  const { mode } = session.value
  return definitionOf(mode).recordedAs?.(mode) ?? mode.kind
})
const isInMatch = computed(() => definitionOf(session.value.mode).isMatch && !isOver(session.value))

const isOffered = (kind: ModeKind): boolean => viewOfMode({ kind }).isOffered?.() ?? true

async function choose(kind: ModeKind): Promise<void> {
  notices.clear()
  if (viewOfMode({ kind }).setup) return dialogs.open({ name: 'setup', props: { kind } })
  // The table of views gives a form to every mode whose choice needs more than its kind.
  const own = viewOfMode({ kind }).choice?.()
  const choice = own ?? ({ kind } as Choice)
  await session.dispatch(kind === present.value && !own ? { kind: 'wake' } : { kind: 'start', choice })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.title" size="medium">
    <div v-for="group in GROUPS" :key="group" class="modes" role="group" :aria-labelledby="`modes-${group}`">
      <h3 :id="`modes-${group}`" class="soft">{{ t.modes.groups[group] }}</h3>
      <button
        v-for="kind in kindsIn(group).filter(isOffered)"
        :key="kind"
        type="button"
        :aria-current="kind === present"
        :autofocus="kind === present"
        @click="choose(kind)"
      >
        <component :is="viewOfMode({ kind }).icon" aria-hidden="true" />
        <b>{{ t.modes.names[kind] }}</b>
        <span class="soft">{{ t.modes.about[kind] }}</span>
      </button>
    </div>
    <p v-if="isInMatch" class="soft">{{ t.modes.endsMatch }}</p>
    <WaitingMatches />
  </ModalDialog>
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
  gap: 0.35rem 0.5rem;
}

.modes + .modes {
  margin-top: -0.2rem;
}

h3 {
  display: flex;
  grid-column: 1 / -1;
  gap: 0.6rem;
  align-items: center;
  font-size: 0.95em;
}

h3::after {
  flex: 1;
  border-top: 0.09rem solid var(--faint-line);
  content: '';
}

button {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 0.9rem;
  align-content: center;
  padding: 0.4rem 0.9rem;
  line-height: 1.2;
  border-color: var(--faint-line);
  text-align: start;
}

[aria-current='true'] {
  border: 0.16rem solid var(--accent);
}

.lucide {
  grid-row: span 2;
  font-size: 1.8rem;
  color: var(--accent);
  stroke-width: 1.6;
}

b {
  font-size: 1.15em;
}
</style>
