<script setup lang="ts">
import { CalendarDays, Ghost, Presentation, Repeat, User, Users } from '@lucide/vue'
import { MODES } from '../../shared/modes/modes'
import { useDialogs } from '../app/dialogs'
import { useNotices } from '../app/notices'
import ModalDialog from '../controls/ModalDialog.vue'
import { useGame } from '../game/store'
import { useMessages } from '../settings/store'
import { useModes } from './store'

const ICONS = {
  solo: User,
  practice: Repeat,
  duel: Users,
  classroom: Presentation,
  evil: Ghost,
  daily: CalendarDays,
}

const [game, modes, dialogs, notices, t] = [useGame(), useModes(), useDialogs(), useNotices(), useMessages()]

async function choose(kind: keyof typeof ICONS): Promise<void> {
  notices.clear()
  if (kind === 'duel' || kind === 'classroom') return dialogs.open({ name: kind })
  if (kind !== game.mode.kind || kind === 'daily') await modes.start({ kind })
  dialogs.closeAll()
}
</script>

<template>
  <ModalDialog :title="t.modes.title" size="medium">
    <div class="modes">
      <button
        v-for="(icon, kind) in ICONS"
        :key="kind"
        type="button"
        :aria-current="kind === game.mode.kind"
        :autofocus="kind === game.mode.kind"
        @click="choose(kind)"
      >
        <component :is="icon" aria-hidden="true" />
        <b>{{ t.modes.names[kind] }}</b>
        <span class="soft">{{ t.modes.about[kind] }}</span>
      </button>
    </div>
    <p v-if="!MODES[game.mode.kind].personal && !game.isMatchOver" class="soft">{{ t.modes.endsMatch }}</p>
  </ModalDialog>
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(16rem, 1fr));
  gap: 0.7rem;
}

button {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0 0.9rem;
  align-content: center;
  padding: 0.8rem 1rem;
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
