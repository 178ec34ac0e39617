<script setup lang="ts">
import { Check, RotateCcw, X } from '@lucide/vue'
import { computed } from 'vue'
import { entryOf } from '../../../shared/game/round'
import { labelOf } from '../../../shared/letters/reading'
import { isRight, triesOf } from '../../../shared/game/rounds/typed'
import { markOf, type Test } from '../../../shared/modes/spelling/test'
import ScreenHeading from '../../play/ScreenHeading.vue'
import { useMessages } from '../../ui/shell/settings'
import { startTask } from './commands'
import MarkedLetters from './MarkedLetters.vue'

const props = defineProps<{ test: Test }>()
const t = useMessages()
/** The mistakes come first. */
const answers = computed(() =>
  props.test.answered
    .map((round) => ({ round, text: triesOf(round)[0] ?? '' }))
    .map((answer) => ({ ...answer, isWon: isRight(answer.round, answer.text) }))
    .sort((a, b) => Number(a.isWon) - Number(b.isWon)),
)
</script>

<template>
  <section class="test-mark">
    <p class="soft">{{ t.asking.test }}</p>
    <ScreenHeading>{{ t.spelling.mark({ right: markOf(test), words: answers.length }) }}</ScreenHeading>
    <ul tabindex="0" :aria-label="t.spelling.answers">
      <li v-for="({ round, text, isWon }, place) in answers" :key="place" :class="{ missed: !isWon }">
        <p class="word">
          <component
            :is="isWon ? Check : X"
            role="img"
            :aria-hidden="false"
            :aria-label="isWon ? t.play.right : t.play.wrong"
          />
          <bdi :lang="round.rules.language">{{ labelOf(entryOf(round)) }}</bdi>
        </p>
        <p v-if="!text" class="soft">{{ t.spelling.noAnswer }}</p>
        <MarkedLetters v-else-if="!isWon" :round :text shows-word />
      </li>
    </ul>
    <slot
      ><div class="row">
        <button type="button" @click="startTask('test')">
          <RotateCcw aria-hidden="true" />{{ t.spelling.testAgain }}
        </button>
        <button type="button" class="primary" @click="startTask()">{{ t.spelling.learn }}</button>
      </div></slot
    >
  </section>
</template>

<style scoped>
.test-mark {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-height: 0;
  padding: 0 1rem 1.2rem;
}

h2 {
  font-size: 3rem;
  color: var(--accent);
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.6rem;
  align-items: center;
  justify-content: center;
  width: min(100%, 66rem);
  min-height: 4rem;
  margin-block: 0.6rem;
  padding: 0.3rem;
  overflow-y: auto;
  border-radius: 1rem;
}

li {
  padding: 0.4rem 0.9rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 1rem;
  color: var(--accent);
  background: var(--card);
  text-align: center;
  overflow-wrap: anywhere;
}

.missed {
  border: 0.09rem dashed var(--line);
  color: var(--danger);
  background: none;
}

li:has(.line-up) {
  width: min(100%, 20rem);
}

.word {
  display: flex;
  gap: 0.3em;
  align-items: center;
  justify-content: center;
  font-size: 1.25rem;
  font-weight: 700;
}

bdi {
  color: var(--ink);
}

.row {
  justify-content: center;
  font-size: 1.2rem;
}
</style>
