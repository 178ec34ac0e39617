<script setup lang="ts">
import { computed } from 'vue'
import type { SheetWord } from '../../../shared/print/words'
import { directionOfWords } from '../../../shared/print/puzzles/puzzle'
import { useMessages } from '../../ui/shell/settings'
import SheetPage from '../SheetPage.vue'
import ClueText from './ClueText.vue'
import { fitted, isShort } from './layout'

const props = defineProps<{ words: SheetWord[] }>()
const t = useMessages()
/** Words with clues come first, so that each stands beside its own. */
const ordered = computed(() =>
  props.words.toSorted((a, b) => Number(!(a.clue ?? a.picture)) - Number(!(b.clue ?? b.picture))),
)
</script>

<template>
  <SheetPage :task="t.print.tasks.cards">
    <ul :dir="directionOfWords(words)">
      <template v-for="{ word, reading, also, language, note, clue, picture } in ordered" :key="word">
        <li>
          <bdi :lang="language" :style="{ fontSize: fitted(word, 78, word.length > 20 ? 18 : 30) }">{{
            word
          }}</bdi>
          <bdi v-if="reading" :lang="language">{{ reading }}</bdi>
          <bdi v-if="also?.length" :lang="language">{{ also.join(' / ') }}</bdi>
          <bdi v-if="note" class="note">({{ note }})</bdi>
        </li>
        <li v-if="clue || picture" :class="{ brief: !picture && isShort(clue ?? '') }">
          <ClueText :text="clue" :picture />
        </li>
      </template>
    </ul>
  </SheetPage>
</template>

<style scoped>
ul {
  --picture: 56pt;
  --photo: 28mm;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 2mm;
}

li {
  display: grid;
  place-content: center;
  min-height: 34mm;
  padding: 2mm 4mm;
  border: 0.75pt dashed #000;
  font-size: 14pt;
  text-align: center;
}

.brief {
  font-size: 20pt;
}

.note {
  font-size: 11pt;
}
</style>
