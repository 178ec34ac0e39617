<script setup lang="ts">
import { Check, RotateCcw } from '@lucide/vue'
import { labelOf } from '../../../shared/letters/reading'
import type { SetWord } from '../../../shared/game/sets/word-set'
import { hasLetter } from '../../../shared/import/entry'
import GappedText from '../GappedText.vue'
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { useMessages } from '../../ui/shell/settings'

defineProps<{ words: SetWord[] }>()
const t = useMessages()
const isPicture = (clue: string): boolean => !hasLetter(clue) && /\p{So}|\u20e3/u.test(clue)
</script>

<template>
  <ul class="set-words" :class="{ many: words.length > 5 }" tabindex="0" :aria-label="t.sets.words">
    <li
      v-for="({ entry, language, isWon, isMadeUp }, place) in words"
      :key="place"
      :class="{ missed: !isWon }"
    >
      <bdi class="word" :lang="language">{{ labelOf(entry) }}</bdi>
      <EntryPicture v-if="entry.picture" class="picture" :picture="entry.picture" />
      <GappedText
        v-if="entry.clue"
        :class="isPicture(entry.clue) ? 'picture' : 'clue soft'"
        :text="entry.clue"
      />
      <span
        class="mark"
        role="img"
        :aria-label="isWon ? t.sets.won : isMadeUp ? t.sets.madeUp : t.sets.missed"
      >
        <component :is="isWon ? Check : RotateCcw" />
      </span>
    </li>
  </ul>
</template>

<style scoped>
.set-words {
  display: flex;
  flex-wrap: wrap;
  gap: 0.8em;
  justify-content: center;
  max-width: min(100%, 66rem);
  min-height: 4rem;
  padding: 0.7em;
  overflow-y: auto;
  border-radius: 1em;
}

.many {
  font-size: 0.8em;
}

li {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 7.2em;
  max-width: 15em;
  padding: 0.5em 1.1em;
  border: 0.09rem solid var(--faint-line);
  border-radius: 1em;
  background: var(--card);
  text-align: center;
  overflow-wrap: anywhere;
}

.missed {
  border: 0.09rem dashed var(--line);
  background: none;
}

.word {
  font-size: 1.35em;
  font-weight: 700;
}

.picture {
  --picture-width: 1.6em;
  --picture-height: 1.4em;
  order: -1;
  font-size: 3.4em;
  line-height: 1.25;
}

.many .picture {
  font-size: 2.2em;
}

.mark {
  position: absolute;
  top: -0.5em;
  inset-inline-end: -0.5em;
  display: grid;
  padding: 0.2em;
  border: 0.09rem solid var(--accent);
  border-radius: 50%;
  color: var(--on-accent);
  background: var(--accent);
}

.missed .mark {
  border-color: var(--line);
  color: var(--ink);
  background: var(--card);
}

.mark .lucide {
  width: 1em;
  height: 1em;
  stroke-width: 3;
}
</style>
