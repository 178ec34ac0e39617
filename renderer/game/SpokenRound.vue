<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Round, RoundView } from '../../shared/engine/round'
import { lagging } from '../app/after-paint'
import { useMessages } from '../settings/store'
import { useMoves } from './moves'
import { sayBoard, sayResult } from './speech'

const props = defineProps<{ round: Round; view: RoundView }>()
const [moves, t] = [useMoves(), useMessages()]
const board = lagging(() => sayBoard(props.round, props.view, t.value.play))
const result = lagging(() => sayResult(moves.feedback, props.round, props.view, t.value.play))
// A new element is announced even if it says what the last one did.
const announcements = ref(0)
watch(result, () => announcements.value++)
</script>

<template>
  <p id="board-text" class="spoken">
    <span v-for="({ text, lang }, index) in board" :key="index" :lang>{{ text }}</span>
  </p>
  <div class="spoken" role="status">
    <p :key="announcements">
      <span v-for="({ text, lang }, index) in result" :key="index" :lang>{{ text }}</span>
    </p>
  </div>
</template>
