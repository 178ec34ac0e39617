<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { useMessages } from '../ui/shell/settings'
import GappedText from './GappedText.vue'
import HearClue from './HearClue.vue'
import { useLettersRound } from './letters-round'

/** A clue is always shown whole, in smaller type past each of these lengths. */
const LONG = 90
const VERY_LONG = 240

const props = withDefaults(
  defineProps<{ clue?: string; note?: string; state: 'none' | 'shown' | 'offered'; isSecret: boolean }>(),
  { clue: '', note: '' },
)
const letters = useLettersRound()
const t = useMessages()
const isPicture = computed(() => /^[^\p{L}\p{N}_]{1,23}$/u.test(props.clue))
const length = computed(() => props.clue.length + props.note.length)
</script>

<template>
  <p
    v-if="state === 'shown' && length > 0"
    class="clue"
    :class="{ long: length > LONG, longer: length > VERY_LONG }"
  >
    <span class="screen-reader-only">{{ t.play.clue }}: </span>
    <GappedText v-if="note" class="note soft" :text="note" :is-secret />
    {{ ' ' }}
    <GappedText v-if="clue" :class="{ picture: isPicture }" :text="clue" :is-secret />
    <HearClue :clue />
  </p>
  <button v-else-if="state === 'offered'" type="button" @click="letters.send({ kind: 'show-clue' })">
    <Eye aria-hidden="true" />{{ t.play.showClue }}
  </button>
</template>

<style scoped>
.clue {
  /* The typeface's descenders reach below its line. */
  padding-bottom: 0.15em;
  font-size: 1.25em;
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}

.long {
  font-size: 1em;
}

.longer {
  font-size: 0.8em;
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
