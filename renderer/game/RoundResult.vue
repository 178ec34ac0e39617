<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue'
import { computed } from 'vue'
import type { Round, RoundView } from '../../shared/engine/round'
import { guesserOf } from '../../shared/modes/duel'
import { useClassroom } from '../modes/classroom'
import DailyShare from '../modes/DailyShare.vue'
import EvilStory from '../modes/EvilStory.vue'
import { useModes } from '../modes/store'
import { useMessages } from '../settings/store'
import { useDealer } from './dealer'
import { useMoves } from './moves'
import { useGame } from './store'

const MISSED_NAMED = 12

const props = defineProps<{ round: Round; view: RoundView }>()
const [game, moves, dealer] = [useGame(), useMoves(), useDealer()]
const [modes, classroom, t] = [useModes(), useClassroom(), useMessages()]
const isWon = computed(() => props.view.outcome === 'won')
const missed = computed(() => dealer.missed?.map(({ entry }) => entry.word) ?? [])
const nextLabel = computed(() => {
  if (game.mode.kind === 'duel') return t.value.modes.swap
  if (game.mode.kind === 'daily') return t.value.modes.leave
  if (classroom.isLastWord) return t.value.modes.seeResult
  return dealer.missed ? t.value.play.startAgain : t.value.play.next
})
</script>

<template>
  <section class="result" :class="view.outcome">
    <div class="verdict">
      <h2>{{ isWon ? t.play.won : t.play.lost }}</h2>
      <p v-if="isWon">{{ t.play.guessedWith(view.incorrect) }}</p>
      <p>
        {{ moves.isTimeUp ? t.play.timeUp : '' }} {{ t.play.wordWas }}
        <bdi class="secret" :lang="round.rules.language">{{ round.secret }}</bdi>
      </p>
      <p v-if="round.also" class="also">
        {{ t.play.alsoRight }}
        <bdi :lang="round.rules.language">{{ round.also.join(' / ') }}</bdi>
      </p>
      <EvilStory v-if="game.mode.kind === 'evil'" :sizes="game.mode.sizes" :round />
      <p v-else-if="game.mode.kind === 'daily'" class="soft">{{ t.modes.comeBack }}</p>
      <p v-else-if="game.mode.kind === 'duel'" class="soft">
        {{ t.modes.pointTo(game.mode.names[isWon ? guesserOf(game.mode) : game.mode.setter]) }}
      </p>
      <p v-else-if="dealer.missed" class="soft summary">
        {{ t.play.playedThrough }} {{ missed.length > 0 ? t.play.youMissed : t.play.noneMissed }}
        <bdi :lang="round.rules.language">{{ missed.slice(0, MISSED_NAMED).join(', ') }}</bdi>
        {{ missed.length > MISSED_NAMED ? t.files.more(missed.length - MISSED_NAMED) : '' }}
      </p>
    </div>
    <div class="ways-on">
      <button type="button" class="primary" @click="modes.next()">
        {{ nextLabel }}<CornerDownLeft aria-hidden="true" />
      </button>
      <button v-if="missed.length > 0" type="button" @click="dealer.replayMissed()">
        {{ t.play.playMissed(missed.length) }}
      </button>
      <DailyShare v-if="game.mode.kind === 'daily'" :date="game.mode.date" :round />
    </div>
  </section>
</template>

<style scoped>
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

.verdict {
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

.summary {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-size: 0.9em;
}

.ways-on {
  display: grid;
  flex: none;
  gap: 0.5rem;
  max-width: 45%;
}

.primary {
  min-height: 2.5em;
  font-size: 1.1em;
}

@keyframes rise {
  from {
    translate: 0 0.8rem;
  }
}
</style>
