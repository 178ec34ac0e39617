<script setup lang="ts">
import { Check, Undo2, X } from '@lucide/vue'
import type { AskedRound } from '../../../shared/game/rounds/asked'
import { useKeyLabel } from '../../play/key-labels'
import { useMessages } from '../../ui/shell/settings'
import { sendCommand } from './commands'

defineProps<{ round: AskedRound; slipped: readonly string[] }>()
const t = useMessages()
const labelOf = useKeyLabel()
</script>

<template>
  <div class="answer-list" role="group" :aria-label="t.computer.answers">
    <button
      v-for="{ key, places } in round.moves"
      :key
      type="button"
      :class="[places.length > 0 ? 'right' : 'wrong', { slipped: slipped.includes(key) }]"
      :aria-label="t.computer.takeBack({ letter: labelOf(key, round.rules.language) })"
      :title="t.computer.takeBack({ letter: labelOf(key, round.rules.language) })"
      @click="sendCommand({ kind: 'take-back', key })"
    >
      <component :is="places.length > 0 ? Check : X" class="sign" aria-hidden="true" />
      <Undo2 class="back" aria-hidden="true" />
      <b :lang="round.rules.language">{{ labelOf(key, round.rules.language) }}</b>
    </button>
  </div>
</template>

<style scoped>
.answer-list {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25em;
  justify-content: center;
  min-height: max(24px, 1.8em);
}

button {
  gap: 0.15em;
  min-height: max(24px, 1.8em);
  padding-block: 0;
  padding-inline: 0.35em 0.5em;
  border-color: var(--faint-line);
  background: none;
}

.lucide {
  font-size: 0.8em;
}

.right {
  color: var(--accent);
}

.wrong {
  color: var(--danger);
}

.slipped {
  border: 0.14rem dotted var(--danger);
  background: var(--danger-wash);
}

button:is(:hover, :focus-visible) .sign,
button:not(:hover, :focus-visible) .back {
  display: none;
}
</style>
