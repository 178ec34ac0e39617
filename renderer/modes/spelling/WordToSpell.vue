<!-- The word of a round: shown, covered or only heard, and then with the last wrong try lined up against it. -->
<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { entryOf } from '../../../shared/game/round'
import { labelOf } from '../../../shared/letters/reading'
import type { SpeechPart } from '../../../shared/letters/speech/parts'
import { isRight, triesOf, type TypedRound } from '../../../shared/game/rounds/typed'
import ToolButton from '../../ui/ToolButton.vue'
import { useMessages } from '../../ui/shell/settings'
import SpeakButton from '../../game/voice/SpeakButton.vue'
import MarkedLetters from './MarkedLetters.vue'

const props = defineProps<{
  round: TypedRound
  /** What can be heard of it now. */
  speech: { text: SpeechPart[]; language: string } | undefined
  isOver: boolean
  isTest: boolean
}>()
const isShown = defineModel<boolean>('isShown', { required: true })
const t = useMessages()
const isHeard = computed(() => (props.round.askedBy ?? 'sound') === 'sound')
const written = computed(() => (props.isOver ? labelOf(entryOf(props.round)) : props.round.secret))
const wrongTry = computed(() => {
  const last = triesOf(props.round).at(-1)
  return last && !isRight(props.round, last) && (props.isOver || !isShown.value) ? last : undefined
})
</script>

<template>
  <div class="word-place" :class="{ crowded: wrongTry }">
    <div class="row">
      <bdi
        v-if="isOver || isShown"
        class="big-word"
        :lang="round.rules.language"
        :style="{ '--letters': written.length }"
        >{{ written }}</bdi
      >
      <span v-else-if="!wrongTry && !isHeard" class="flap" role="img" :aria-label="t.spelling.covered">
        <EyeOff />
      </span>
      <SpeakButton
        v-if="speech"
        v-bind="speech"
        :class="{ ear: isHeard && !isOver && !isShown && !wrongTry }"
        explains
      />
      <ToolButton
        v-if="round.askedBy === 'shown' && !isTest && !isShown && !isOver"
        :icon="Eye"
        :label="t.spelling.lookAgain"
        @click="isShown = true"
      />
    </div>
    <button v-if="isShown && !isOver" type="button" class="cover" @click="isShown = false">
      <EyeOff aria-hidden="true" />{{ t.spelling.cover }}
    </button>
    <p v-if="isOver && round.also" class="soft">
      {{ t.play.alsoRight }} <bdi :lang="round.rules.language">{{ round.also.join(' / ') }}</bdi>
    </p>
    <div class="tried">
      <MarkedLetters v-if="wrongTry" :key="wrongTry" :round :text="wrongTry" :shows-word="isOver" />
    </div>
  </div>
</template>

<style scoped>
.word-place {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-content: center;
  justify-items: center;
  width: 100%;
  min-height: min(7.4rem, 22vh);
  container-type: inline-size;
}

.big-word {
  min-width: 0;
  font-size: clamp(1.1rem, 125cqw / var(--letters), var(--largest-word, 3.4rem));
  font-weight: 700;
  letter-spacing: 0.04em;
  text-align: center;
  overflow-wrap: anywhere;
}

.crowded {
  --largest-word: 2.1rem;
}

.row {
  justify-content: center;
}

.tried {
  width: 100%;
}

.cover {
  border: 0.14rem solid var(--accent);
  font-size: 1.1rem;
  font-weight: 700;
}

.flap {
  display: grid;
  place-items: center;
  width: 12rem;
  height: 4rem;
  border: 0.09rem solid var(--line);
  border-radius: 0.8rem;
  font-size: 1.6rem;
  color: var(--soft-ink);
  background: var(--shade);
}

.row button.ear {
  width: 2.4em;
  height: 2.4em;
  border-radius: 50%;
  font-size: 2.2rem;
  color: var(--on-accent);
  background: var(--accent);
}
</style>
