<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
import { computed } from 'vue'
import { entryOf, type RoundView } from '../../shared/game/round'
import { wordSaid } from '../../shared/letters/speech/parts'
import type { Messages } from '../../shared/locales/messages'
import type { LettersRound } from '../../shared/game/rounds/letters'
import type { Mode } from '../../shared/modes/modes'
import { useSession } from '../game/store'
import { useMessages } from '../ui/shell/settings'
import SpeakButton from '../game/voice/SpeakButton.vue'
import { useLettersRound } from './letters-round'
import type { ModeView } from './mode-view'

const props = defineProps<{
  modeView: ModeView<Mode>
  round: LettersRound
  view: RoundView
  words: Messages['play']
  isGentle: boolean
}>()
const session = useSession()
const letters = useLettersRound()
const t = useMessages()
const isWon = computed(() => props.view.outcome === 'won')
const ending = computed(() => ({ mode: session.value.mode, round: props.round, isWon: isWon.value }))
</script>

<template>
  <section class="result" :class="view.outcome">
    <p
      v-if="round.characters"
      class="characters"
      :style="{ '--count': round.characters.length }"
      :lang="round.rules.language"
    >
      {{ round.characters }}
    </p>
    <div class="verdict">
      <h2>{{ isWon ? words.won : words.lost }}</h2>
      <p v-if="isWon && !isGentle">{{ words.guessedWith({ incorrect: view.incorrect }) }}</p>
      <p>
        {{ letters.isTimeUp ? t.play.timeUp : '' }} {{ t.play.wordWas }}
        <bdi class="secret" :lang="round.rules.language">{{ round.secret }}</bdi>
        <SpeakButton
          class="in-line"
          :text="wordSaid(entryOf(round))"
          :language="round.rules.language"
          explains
        />
      </p>
      <p v-if="round.also" class="also">
        {{ t.play.alsoRight }}
        <bdi :lang="round.rules.language">{{ round.also.join(' / ') }}</bdi>
      </p>
      <div v-if="modeView.result" id="afterword" class="afterword">
        <component :is="modeView.result" v-bind="ending" />
      </div>
    </div>
    <div class="next-buttons">
      <button
        type="button"
        class="primary"
        :aria-describedby="modeView.result ? 'afterword' : undefined"
        @click="session.dispatch({ kind: 'next' })"
      >
        {{ modeView.nextLabel(ending.mode, t) }}<CornerDownLeft aria-hidden="true" />
      </button>
      <component :is="modeView.resultButtons" v-if="modeView.resultButtons" v-bind="ending" />
    </div>
  </section>
</template>

<style scoped>
.afterword {
  display: contents;
}

.result {
  display: flex;
  gap: 2rem;
  align-items: center;
  justify-content: space-between;
  width: fit-content;
  min-width: min(100%, 36rem);
  max-width: min(100%, 54rem);
  margin-inline: auto;
  padding: 0.7rem 1.5rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 1.2rem;
  background: var(--card);
  animation: rise 0.25s ease-out;
}

.characters {
  flex: none;
  max-width: 25%;
  font-size: clamp(1.4rem, min(12rem, 17vw) / var(--count), 3.2rem);
  line-height: 1.15;
}

.characters + .verdict .secret {
  display: inline-block;
}

.verdict {
  flex: auto;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1.9rem;
}

.won h2 {
  color: var(--accent);
}

.secret,
.also bdi {
  font-weight: 700;
}

.next-buttons {
  display: grid;
  flex: none;
  gap: 0.5rem;
  max-width: 45%;
}

.primary {
  min-height: 2.5em;
  font-size: 1.1em;
}

@container screen (height < 28rem) {
  .result {
    gap: 1rem;
    padding: 0.3rem 0.8rem;
  }

  h2 {
    font-size: 1.3rem;
  }

  .characters {
    font-size: clamp(1.1rem, 7rem / var(--count), 2.2rem);
  }
}

@keyframes rise {
  from {
    translate: 0 0.8rem;
  }
}
</style>
