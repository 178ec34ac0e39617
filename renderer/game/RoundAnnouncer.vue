<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Round, RoundView } from '../../shared/engine/round'
import type { Messages } from '../../shared/messages/messages'
import { useSession } from '../session/store'
import { sayBoard, sayResult } from './announcements'

const props = defineProps<{ round: Round; view: RoundView; words: Messages['play'] }>()
const session = useSession()
const board = computed(() => sayBoard(props.round, props.view, props.words))
const result = computed(() => sayResult(session.feedback, props.round, props.view, props.words))
// A new element is announced even if it says what the last one did.
const announcements = ref(0)
watch(result, () => announcements.value++)
</script>

<template>
  <p id="board-text" class="screen-reader-only">
    <span v-for="({ text, lang }, index) in board" :key="index" :lang>{{ text }}</span>
  </p>
  <div class="screen-reader-only" role="status">
    <p :key="announcements">
      <span v-for="({ text, lang }, index) in result" :key="index" :lang>{{ text }}</span>
    </p>
  </div>
</template>
