<script setup lang="ts">
/** In degrees from the foot of the wreath. */
const LEAVES = [22, 41, 60, 79, 98, 117]
const LEAF = 'M0 0C3-4.5 10-5 16 0C10 5 3 4.5 0 0zM0 0h10'
</script>

<template>
  <svg viewBox="-62 -50 124 108" aria-hidden="true">
    <g v-for="side in [1, -1]" :key="side" :transform="`scale(${side} 1)`">
      <path d="M-12 54Q-4 47 7.6 43.3A44 44 0 0 0 31.1-31.1" />
      <g v-for="angle in LEAVES" :key="angle" :transform="`rotate(${-angle}) translate(0 44)`">
        <path :d="LEAF" transform="rotate(32)" />
        <path :d="LEAF" transform="rotate(-48) scale(.85)" />
      </g>
      <path :d="LEAF" transform="rotate(-135) translate(0 44)" />
    </g>
    <path class="star" d="M0-27l8.5 16 18 3-12.7 13 2.6 18L0 15l-16.4 8 2.6-18-12.7-13 18-3z" />
    <path class="eyes" d="M-5-3v1M5-3v1" />
    <path d="M-5.5 3.5q5.5 6 11 0" />
  </svg>
</template>

<style scoped>
svg {
  fill: none;
  stroke: #000;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.2;
}

.star {
  stroke-width: 2;
}

.eyes {
  stroke-width: 2.8;
}
</style>
