<script setup lang="ts">
import { computed } from 'vue'
import { useMessages, useSettings } from '../../ui/shell/settings'
import LaurelStar from './LaurelStar.vue'
import { widthOf } from './layout'

const CORNERS = ['top left', 'top right', 'bottom left', 'bottom right']
/** A line holds about this many letters at a size of one point. */
const LETTERS_A_LINE = 950

defineProps<{ name: string; list: string; total: number }>()
const settings = useSettings()
const t = useMessages()
const today = computed(() => new Date().toLocaleDateString(settings.language, { dateStyle: 'long' }))

/** A long text shrinks to keep to one line, and only a very long one wraps. */
const sized = (text: string, largest: number) => ({
  fontSize: `${Math.max(12, Math.min(largest, LETTERS_A_LINE / widthOf(text)))}pt`,
})
</script>

<template>
  <div class="certificate">
    <div class="frame">
      <svg
        v-for="corner in CORNERS"
        :key="corner"
        class="corner"
        :class="corner"
        viewBox="0 0 40 40"
        aria-hidden="true"
      >
        <path class="arc" d="M0 25A25 25 0 0 0 25 0" />
        <path class="star" d="M10 3.5l2 4.2 4.6.6-3.4 3.2.9 4.6-4.1-2.2-4.1 2.2.9-4.6-3.4-3.2 4.6-.6z" />
        <path d="M32 3l.9 2.6 2.6.9-2.6.9-.9 2.6-.9-2.6-2.6-.9 2.6-.9z" />
        <path d="M6.5 28.5l.9 2.6 2.6.9-2.6.9-.9 2.6-.9-2.6-2.6-.9 2.6-.9z" />
      </svg>
      <LaurelStar class="wreath" />
      <h3>{{ t.progressSheets.certificate }}</h3>
      <p>{{ t.progressSheets.awardedTo }}</p>
      <p class="name" :style="sized(name, 42)">
        <bdi>{{ name }}</bdi>
      </p>
      <p>{{ t.progressSheets.forKnowing({ words: total }) }}</p>
      <p class="list" :style="sized(list, 26)">
        <bdi>{{ list }}</bdi>
      </p>
      <div class="foot">
        <p>
          <span>{{ today }}</span>{{ t.print.date }}
        </p>
        <p><span />{{ t.progressSheets.signed }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
/* A hair short of the page, which rounding would otherwise spill onto a second. */
.certificate {
  height: calc(var(--page-height) - 1mm);
  padding: 2mm;
  border: 3pt solid #000;
  border-radius: 5mm;
  break-inside: avoid;
}

.frame {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-between;
  height: 100%;
  padding: 7mm 20mm 9mm;
  border: var(--rule);
  border-radius: 2.5mm;
  font-size: 15pt;
  line-height: 1.25;
  text-align: center;
}

.corner {
  position: absolute;
  width: 32mm;
  scale: var(--across, 1) var(--down, 1);
}

.top {
  top: 0;
}

.bottom {
  --down: -1;
  bottom: 0;
}

.left {
  left: 0;
}

.right {
  --across: -1;
  right: 0;
}

/* Upright again in a corner that is flipped. */
.star {
  scale: 1 var(--down, 1);
  transform-box: fill-box;
  transform-origin: center;
}

.arc {
  fill: none;
  stroke: #000;
  stroke-width: 0.35;
}

.wreath {
  height: 46mm;
  min-height: 0;
}

h3 {
  font-size: 34pt;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

/* For a player with no name, this is a line to write one on. */
.name {
  min-width: 130mm;
  min-height: 1lh;
  padding: 0 8mm 1.5mm;
  border-bottom: var(--rule);
}

.name,
.list {
  font-weight: bold;
}

.foot {
  display: flex;
  gap: 30mm;
  margin-top: 5mm;
  font-size: 10pt;
}

.foot span {
  display: block;
  width: 64mm;
  height: 8mm;
  margin-bottom: 1mm;
  border-bottom: var(--rule);
  font-size: 14pt;
}
</style>
