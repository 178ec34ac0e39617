<script setup lang="ts">
import { computed } from 'vue'
import { waitingMatches } from '../../shared/game/session/session'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import { viewOfMode } from './views'

const session = useSession()
const dialogs = useDialogs()
const t = useMessages()
const matches = computed(() => waitingMatches(session.value))

async function resumeMatch(id: string): Promise<void> {
  await session.dispatch({ kind: 'take-up', id })
  dialogs.closeAll()
}
</script>

<template>
  <section v-if="matches.length > 0">
    <h3>{{ t.waiting.takeUp }}</h3>
    <ul>
      <li v-for="match in matches" :key="match.id">
        <button type="button" @click="resumeMatch(match.id)">
          <component :is="viewOfMode(match.mode).icon" aria-hidden="true" />
          <b>{{ t.modes.names[match.mode.kind] }}</b>
          <span class="soft">{{ viewOfMode(match.mode).summary?.(match, t) }}</span>
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.4rem;
  margin-top: 0.4rem;
}

button {
  gap: 0.7rem;
  justify-content: start;
  width: 100%;
  padding: 0.4rem 1rem;
  border-color: var(--faint-line);
  text-align: start;
}

.lucide,
b {
  flex: none;
}

.lucide {
  color: var(--accent);
}

span {
  overflow-wrap: anywhere;
}
</style>
