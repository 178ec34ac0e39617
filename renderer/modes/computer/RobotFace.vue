<script setup lang="ts">
import type { Mood } from '../../scenes/scene'

const OPEN_EYES = 'M23 34v4M41 34v4'
const FACES: Record<Mood, string> = {
  happy: `${OPEN_EYES}M24 45q8 7 16 0`,
  unsure: `${OPEN_EYES}M37 28q4-3 8 0M25 48l14-2`,
  worried: `${OPEN_EYES}M19 30l7-2M45 30l-7-2M25 48q7-4 14 0`,
  surprised: `${OPEN_EYES}M19 30l7-3M45 30l-7-3M22 48l4-3 4 3 4-3 4 3 4-3`,
  sheepish: 'M19 35q4 4 8 0M37 35q4 4 8 0M25 49q7-6 14 0',
  joyful: 'M19 37q4-6 8 0M37 37q4-6 8 0M23 43q9 12 18 0z',
}

defineProps<{ mood: Mood }>()
</script>

<template>
  <svg :key="mood" viewBox="0 0 64 60" :class="mood" aria-hidden="true">
    <g class="aerial">
      <path d="M32 20q1-5 0-9" />
      <circle cx="32" cy="7" r="4" />
    </g>
    <path class="ears" d="M10 32H6q-3 6 0 13h4M54 32h4q3 6 0 13h-4" />
    <path
      class="head"
      d="M19 20q13-1 26 0q9 0 9 9q1 9 0 19q0 9-9 9q-13 1-26 0q-9 0-9-9q-1-10 0-19q0-9 9-9z"
    />
    <path :d="FACES[mood]" />
  </svg>
</template>

<style scoped>
svg {
  overflow: visible;
  fill: none;
  stroke: var(--ink);
  stroke-width: 2.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.head {
  fill: var(--accent-wash);
}

.ears,
circle {
  fill: var(--accent);
}

.aerial {
  transform-origin: 32px 20px;
  animation: wobble 0.6s ease-out;
}

.sheepish .aerial {
  rotate: 40deg;
}

.joyful {
  animation: hop 0.35s ease-out 3;
}

.joyful circle {
  fill: var(--star);
}

@keyframes wobble {
  25% {
    rotate: -18deg;
  }

  60% {
    rotate: 12deg;
  }
}

@keyframes hop {
  50% {
    translate: 0 -12%;
  }
}
</style>
