<script setup lang="ts">
import { computed } from 'vue'
import type { Matching } from '../../../shared/print/puzzles/matching'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { cluesOf, fitted, isPicture, isShort } from './layout'

const props = defineProps<{
  groups: Matching[]
  language: string
  direction: 'ltr' | 'rtl'
  isKey?: boolean
}>()
const t = useMessages()
const isBrief = computed(() => props.groups.every(({ clues }) => cluesOf(clues).every(isShort)))
</script>

<template>
  <SheetPage :task="t.print.tasks.matching" :is-key>
    <ul
      v-for="({ words, clues }, group) in groups"
      :key="group"
      :dir="direction"
      :class="{ alone: groups.length === 1, pictures: cluesOf(clues).every(isPicture), brief: isBrief }"
    >
      <li v-for="({ word, answer }, row) in words" :key="word">
        <span class="word" :style="{ fontSize: fitted(word, isBrief ? 60 : 40, 16) }"
          ><bdi :lang="language">{{ word }}</bdi></span
        >
        <span class="dots"><span v-if="isKey" /></span>
        <span class="clue"
          ><ClueText
            :text="clues[isKey ? answer : row]?.clue"
            :picture="clues[isKey ? answer : row]?.picture"
        /></span>
      </li>
    </ul>
  </SheetPage>
</template>

<style scoped>
ul {
  margin-top: 3mm;
  padding: 1mm 3mm;
  border: var(--rule);
  border-radius: 3mm;
  break-inside: avoid;
}

li {
  display: grid;
  grid-template-columns: 42mm 42mm minmax(0, 1fr);
  gap: 2.5mm;
  align-items: center;
  min-height: 9.8mm;
}

.brief li {
  grid-template-columns: 62mm 42mm minmax(0, 1fr);
}

.brief .clue {
  font-size: 13pt;
}

.pictures li {
  grid-template-columns: 4fr 4fr 3fr;
}

.alone li {
  --picture: 36pt;
  --photo: 18mm;
  min-height: 18mm;
}

.word {
  text-align: end;
}

.clue {
  font-size: 11pt;
  line-height: 1.15;
}

.dots {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.dots::before,
.dots::after {
  content: '';
  border: 1mm solid #000;
  border-radius: 50%;
}

.dots span {
  flex: 1;
  border-top: var(--rule);
}
</style>
