<script setup lang="ts">
import { computed } from 'vue'
import { labelOf, playedOf } from '../../../shared/letters/reading'
import { wordSaid } from '../../../shared/letters/speech/parts'
import type { AlbumPage } from '../../../shared/results/album'
import { useVoice } from '../../game/voice/store'
import EntryPicture from '../../ui/media/EntryPicture.vue'
import { useMessages } from '../../ui/shell/settings'

/** The places that are still empty make up this many cards, and are never fewer than three. */
const FEWEST_CARDS = 21
const MOST_STICKERS = 500

const props = defineProps<{ page: AlbumPage; language: string }>()
const voice = useVoice()
const t = useMessages()
const toFind = computed(() => props.page.count - props.page.stickers.length)
const empty = computed(() => Math.min(toFind.value, Math.max(3, FEWEST_CARDS - props.page.stickers.length)))
</script>

<template>
  <p class="soft">{{ t.album.howPictures }}</p>
  <ul>
    <li
      v-for="({ entry, isKnown }, place) in page.stickers.slice(0, MOST_STICKERS)"
      :key="entry.word"
      :style="{ '--place': place }"
    >
      <button
        type="button"
        class="sticker"
        :class="{ known: isKnown }"
        :aria-label="isKnown ? labelOf(entry) : t.album.onItsWay({ word: labelOf(entry) })"
        data-repeats
        @click="voice.say(wordSaid(entry), language)"
      >
        <EntryPicture v-if="entry.picture" class="picture" :picture="entry.picture" />
        <span v-else class="picture">{{ entry.clue }}</span>
        <bdi :lang="language">{{ playedOf(entry) }}</bdi>
        <bdi v-if="entry.reading" class="characters" :lang="language">{{ entry.word }}</bdi>
      </button>
    </li>
    <li v-for="place in empty" :key="place" class="empty" aria-hidden="true">?</li>
  </ul>
  <p v-if="toFind > 0" class="soft to-find">{{ t.album.toFind({ words: toFind }) }}</p>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(5.8rem, 1fr));
  gap: 0.65rem;
  padding-block: 0.3rem;
}

li {
  display: grid;
  min-height: 6rem;
}

.sticker,
.empty {
  border: 0.09rem dashed var(--line);
  border-radius: 1rem;
}

.empty {
  place-items: center;
  border-color: var(--faint-line);
  font-size: 2em;
  font-weight: 700;
  color: var(--line);
}

.sticker {
  flex-direction: column;
  gap: 0;
  padding: 0.25rem;
  line-height: 1.15;
  overflow-wrap: anywhere;
  background: none;
}

.picture {
  --picture-width: 1.5em;
  --picture-height: 1.2em;
  font-size: 3.1em;
  line-height: 1.25;
  opacity: 0.65;
  filter: grayscale(0.8);
  transition: transform 0.15s ease-out;
}

.sticker:hover .picture {
  transform: scale(1.15) rotate(-5deg);
}

.characters {
  font-weight: 400;
}

.known {
  --hue: calc(var(--place) * 67 + 90);
  border: 0.2rem solid light-dark(#fff, #dfe7e4);
  font-weight: 700;
  color: #2b2622;
  background: light-dark(oklch(0.92 0.07 var(--hue)), oklch(0.84 0.07 var(--hue)));
  box-shadow: 0 0.12rem 0.35rem #0004;
  rotate: -2deg;
  animation: stick 0.35s calc(min(var(--place), 20) * 30ms) ease-out backwards;
}

li:nth-child(3n + 2) .known {
  rotate: 2.5deg;
}

li:nth-child(4n) .known {
  rotate: 1deg;
}

.known .picture {
  opacity: 1;
  filter: none;
}

p {
  font-size: 0.9em;
}

.to-find {
  font-weight: 700;
  text-align: center;
}

@keyframes stick {
  from {
    opacity: 0;
    transform: scale(1.35) rotate(-8deg);
  }
}
</style>
