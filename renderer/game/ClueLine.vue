<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { useMessages } from '../settings/store'
import { useMoves } from './moves'

const LONG = 90

const props = defineProps<{ clue: string }>()
const [moves, t] = [useMoves(), useMessages()]
const isPicture = computed(() => props.clue.length < 24 && !/[\p{L}\p{N}]/u.test(props.clue))
</script>

<template>
  <p
    v-if="moves.clueState === 'shown'"
    class="clue"
    :class="{ picture: isPicture, long: clue.length > LONG }"
  >
    <span class="spoken">{{ t.play.clue }}: </span
    ><bdi :title="clue.length > LONG ? clue : undefined">{{ clue }}</bdi>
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

.picture {
  font-size: min(4rem, 12vh);
  line-height: 1.2;
}
</style>
