<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { useMessages } from '../settings/store'
import GappedText from './GappedText.vue'
import { useMoves } from './moves'

const LONG = 90

const props = withDefaults(defineProps<{ clue?: string; note?: string }>(), { clue: '', note: '' })
const [moves, t] = [useMoves(), useMessages()]
const isPicture = computed(() => /^[^\p{L}\p{N}_]{1,23}$/u.test(props.clue))
const isLong = computed(() => props.clue.length + props.note.length > LONG)
</script>

<template>
  <p v-if="moves.clueState === 'shown'" class="clue" :class="{ long: isLong }">
    <span class="spoken">{{ t.play.clue }}: </span>
    <GappedText v-if="note" class="note soft" :text="note" />
    {{ ' ' }}
    <GappedText v-if="clue" :class="{ picture: isPicture }" :title="isLong ? clue : undefined" :text="clue" />
  </p>
  <button v-else-if="moves.clueState === 'offered'" type="button" @click="moves.showClue()">
    <Eye aria-hidden="true" />{{ t.play.showClue }}
  </button>
</template>

<style scoped>
.clue {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 4;
  overflow: hidden;
  font-size: 1.25em;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

.long {
  font-size: 1em;
}

.note::before {
  content: '(';
}

.note::after {
  content: ')';
}

.picture {
  vertical-align: middle;
  font-size: min(4rem, 12vh);
  line-height: 1.2;
}
</style>
