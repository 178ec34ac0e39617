<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { REWARDS, type Reward } from '../../../shared/players/rewards'
import { useLog } from '../../game/log'
import PlayerScene from '../../game/PlayerScene.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import RewardPicture from './RewardPicture.vue'
import StarCount from './StarCount.vue'

const KINDS = ['companion', 'costume'] as const

const log = useLog()
const settings = useSettings()
const t = useMessages()

/** What is being worn stays, even if the stars have been reset. */
const isEarned = ({ kind, name, stars }: Reward): boolean =>
  stars <= log.stars || settings.chosen[kind] === name

function labelOf(reward: Reward): string {
  const name = t.value.album.names[reward.name]
  return isEarned(reward) ? name : t.value.album.comesWith({ name, stars: reward.stars })
}
</script>

<template>
  <div class="dress-up">
    <div class="stage"><PlayerScene outcome="won" /></div>
    <div class="stack">
      <div v-for="kind in KINDS" :key="kind" role="radiogroup" :aria-label="t.album[kind]">
        <h3>{{ t.album[kind] }}</h3>
        <div class="choices">
          <label>
            <input
              type="radio"
              :name="kind"
              :checked="!settings.chosen[kind]"
              @change="settings.change({ [kind]: null })"
            />
            <span class="picture"><Ban aria-hidden="true" /></span>
            {{ kind === 'companion' ? t.album.nobody : t.album.nothing }}
          </label>
          <label
            v-for="reward in REWARDS.filter((each) => each.kind === kind)"
            :key="reward.name"
            :title="labelOf(reward)"
          >
            <input
              type="radio"
              :name="kind"
              :aria-label="labelOf(reward)"
              :checked="settings.chosen[kind] === reward.name"
              :disabled="!isEarned(reward)"
              @change="settings.change({ [kind]: reward.name })"
            />
            <RewardPicture class="picture" :reward />
            <span v-if="isEarned(reward)" class="name">{{ t.album.names[reward.name] }}</span>
            <StarCount v-else :stars="reward.stars" />
          </label>
        </div>
      </div>
      <p class="soft">{{ t.album.howStars }}</p>
    </div>
  </div>
</template>

<style scoped>
.dress-up {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: 1.2rem;
  align-items: center;
}

.stage {
  aspect-ratio: 1;
}

h3 {
  margin-block-end: 0.25rem;
  font-size: 1em;
}

.choices {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.35rem;
}

label {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, auto);
  place-content: center;
  justify-items: center;
  padding: 0.2rem;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.8rem;
  font-size: 0.85em;
  background: var(--card);
}

.name {
  line-height: 1.1;
  text-align: center;
  overflow-wrap: anywhere;
}

.picture {
  display: grid;
  place-items: center;
  width: min(3.7rem, 9vh);
  height: min(3.7rem, 9vh);
  color: var(--line);
  pointer-events: none;
  transition: transform 0.15s ease-out;
}

label:has(:enabled):hover .picture {
  transform: scale(1.12) rotate(-4deg);
}

label:has(:checked) {
  border-color: var(--accent);
  font-weight: 700;
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 0.09rem var(--accent);
}

label:has(:disabled) {
  border-style: dashed;
  border-color: var(--line);
  background: none;
}

label:has(:disabled) .picture {
  opacity: 0.4;
  filter: grayscale(1);
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
}

input:enabled {
  cursor: pointer;
}

p {
  font-size: 0.85em;
}

@media (forced-colors: active) {
  input:checked {
    border: 0.2em solid Highlight;
  }
}
</style>
