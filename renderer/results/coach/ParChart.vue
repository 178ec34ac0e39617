<script setup lang="ts">
import { computed } from 'vue'
import { meanOf, trendOf, type Point } from '../../../shared/guesser/coach/trend'
import { useMessages, useSettings } from '../../ui/shell/settings'
import { useFigures } from './figures'

const LINES = ['par', 'misses'] as const

const props = defineProps<{ rounds: Point[] }>()
const settings = useSettings()
const t = useMessages()
const { number } = useFigures()
const points = computed(() => trendOf(props.rounds))
const mean = computed(() => meanOf(props.rounds))
const top = computed(() =>
  Math.ceil(Math.max(1, ...points.value.flatMap(({ misses, par }) => [misses, par]))),
)

const dateOf = (point: Point | undefined): string =>
  new Date(point?.at ?? 0).toLocaleDateString(settings.language, { dateStyle: 'medium' })
const across = (index: number): string => `${((index + 0.5) / points.value.length) * 100}%`
const down = (value = 0): string => `${(1 - value / top.value) * 100}%`
const describe = (point: Point): string =>
  `${dateOf(point)}. ${t.value.coach.onAverage({ rounds: point.rounds, misses: number(point.misses), par: number(point.par) })}`
</script>

<template>
  <section class="par-chart">
    <div class="row">
      <h3>{{ t.coach.trend }}</h3>
      <span v-for="line in LINES.toReversed()" :key="line" class="key soft" aria-hidden="true">
        <svg :class="line"><line x2="100%" y1="50%" y2="50%" /></svg>{{ t.coach[line] }}
      </span>
    </div>
    <p class="soft">
      {{ t.coach.onAverage({ rounds: mean.rounds, misses: number(mean.misses), par: number(mean.par) }) }}
    </p>
    <div class="plot">
      <div class="scale soft" aria-hidden="true">
        <span>{{ top }}</span><span>0</span>
      </div>
      <svg aria-hidden="true">
        <g v-for="line in LINES" :key="line" :class="line">
          <template v-for="(point, index) in points" :key="index">
            <line
              v-if="index > 0"
              :x1="across(index - 1)"
              :y1="down(points[index - 1]?.[line])"
              :x2="across(index)"
              :y2="down(point[line])"
            />
            <circle :cx="across(index)" :cy="down(point[line])" />
          </template>
        </g>
      </svg>
      <ol :aria-label="t.coach.trend">
        <li v-for="(point, index) in points" :key="index" :title="describe(point)">
          <span class="screen-reader-only">{{ describe(point) }}</span>
        </li>
      </ol>
      <div class="dates soft" aria-hidden="true">
        <span>{{ dateOf(rounds[0]) }}</span>
        <span v-if="dateOf(rounds[0]) !== dateOf(mean)">{{ dateOf(mean) }}</span>
      </div>
    </div>
  </section>
</template>

<style scoped>
h3 {
  flex: 1;
  font-size: 1em;
}

p {
  margin-bottom: 0.7rem;
  font-size: 0.9em;
}

.key {
  display: flex;
  gap: 0.4em;
  align-items: center;
}

.key svg {
  width: 1.5em;
  height: 1em;
}

.plot {
  display: grid;
  grid-template: 5rem auto / auto minmax(0, 1fr);
  gap: 0.2rem 0.4rem;
}

.plot svg,
ol {
  grid-area: 1 / 2;
  width: 100%;
  height: 100%;
}

.plot svg {
  overflow: visible;
  border-block: 1px solid var(--faint-line);
  border-bottom-color: var(--line);
}

ol {
  position: relative;
  display: flex;
}

li {
  flex: 1;
}

li:hover {
  background: color-mix(in srgb, var(--ink) 8%, transparent);
}

.scale,
.dates {
  display: flex;
  justify-content: space-between;
  font-size: 0.8em;
}

.scale {
  flex-direction: column;
  margin-block: -0.6em;
  text-align: end;
}

.dates {
  grid-area: 2 / 2;
}

circle {
  r: 0.2rem;
}

.misses {
  fill: var(--accent);
  stroke: var(--accent);
  stroke-width: 0.14rem;
}

.misses circle {
  r: 0.13rem;
}

.par {
  fill: var(--paper);
  stroke: var(--soft-ink);
  stroke-width: 0.09rem;
}

.par line {
  stroke-dasharray: 0.25rem 0.2rem;
}

.plot > svg:dir(rtl) {
  scale: -1 1;
}
</style>
