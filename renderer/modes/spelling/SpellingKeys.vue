<script setup lang="ts">
import { ArrowBigUp, Delete, Space } from '@lucide/vue'
import { computed, ref } from 'vue'
import { capitalOf } from '../../../shared/letters/alphabet'
import { directionOf } from '../../../shared/letters/scripts'
import { katakanaOf } from '../../../shared/letters/writing/kana'
import { formsOf, type TypedRound } from '../../../shared/game/rounds/typed'
import IconButton from '../../ui/IconButton.vue'
import LetterKeys from '../../play/LetterKeys.vue'
import { useMessages } from '../../ui/shell/settings'

const props = defineProps<{ keys: string[]; round: TypedRound }>()
/** An empty text erases. */
const emit = defineEmits<{ press: [text: string] }>()
const t = useMessages()
const isCapital = ref(false)
const isKatakana = ref(false)
const hasKana = computed(() => props.keys.includes('あ'))
const shown = (key: string): string => (isKatakana.value ? katakanaOf(key) : key)
const digits = computed(() => {
  const used =
    formsOf(props.round)
      .join('')
      .match(/\p{Nd}/gu) ?? []
  return new Set(used.length > 0 ? [...'0123456789', ...used] : [])
})

function pressLetter(key: string): void {
  emit('press', isCapital.value ? capitalOf(key, props.round.rules.language) : shown(key))
  isCapital.value = false
}
</script>

<template>
  <div class="spelling-keys" data-repeats>
    <LetterKeys :keys :language="round.rules.language" accents="strict" :label="shown" @press="pressLetter" />
    <div class="others" :dir="directionOf(keys.join(''))">
      <button
        v-if="hasKana"
        type="button"
        lang="ja"
        :aria-pressed="isKatakana"
        @click="isKatakana = !isKatakana"
      >
        カナ
      </button>
      <IconButton
        v-else-if="round.rules.capitals"
        :icon="ArrowBigUp"
        :label="t.spelling.keys.capital"
        :aria-pressed="isCapital"
        @click="isCapital = !isCapital"
      />
      <button v-for="digit in digits" :key="digit" type="button" @click="emit('press', digit)">
        {{ digit }}
      </button>
      <button type="button" :aria-label="t.spelling.keys.apostrophe" @click="emit('press', '’')">’</button>
      <IconButton class="space" :icon="Space" :label="t.spelling.keys.space" @click="emit('press', ' ')" />
      <button type="button" :aria-label="t.spelling.keys.hyphen" @click="emit('press', '-')">-</button>
      <IconButton :icon="Delete" :label="t.play.erase" @click="emit('press', '')" />
    </div>
  </div>
</template>

<style scoped>
.spelling-keys {
  --tallest-key: clamp(1.9rem, 6.6vh, 2.8rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.35rem;
}

.others {
  display: flex;
  gap: 0.35rem;
  justify-content: center;
}

.others button,
.others button.quiet {
  flex: 0 1 3.2rem;
  min-height: max(24px, 2.2rem);
  padding: 0;
  border: 0.09rem solid var(--line);
  border-bottom-width: 0.22rem;
  border-radius: 0.55rem;
  font-size: 1.15rem;
  font-weight: 700;
  color: var(--ink);
  background: var(--card);
}

.others button.space {
  flex-basis: 12rem;
}

.others button[lang][aria-pressed='true'] {
  color: var(--on-accent);
  background: var(--accent);
}

.others button[aria-pressed='true'] :deep(.lucide) {
  fill: currentColor;
}
</style>
