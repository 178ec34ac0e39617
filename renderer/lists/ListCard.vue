<script setup lang="ts">
import { CalendarClock, Ellipsis, Star, Trash2 } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { ListSummary } from '../../shared/lists/library'
import IconButton from '../ui/IconButton.vue'
import { useListOpener } from '../game/list-opener'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages, useSettings } from '../ui/shell/settings'
import ListActions from './ListActions.vue'
import ListCover from './ListCover.vue'
import ListSections from './ListSections.vue'
import type { Shelf } from './shelves'
import { useLibrary } from './store'

const props = defineProps<{ list: ListSummary; shelf: Shelf['kind']; hasNamesake: boolean }>()
const session = useSession()
const library = useLibrary()
const opener = useListOpener()
const dialogs = useDialogs()
const settings = useSettings()
const t = useMessages()
const menu = useId()
const wasMenuOpened = ref(false)
const isDeleted = computed(() => props.shelf === 'deleted')
const isPlaying = computed(() => !isDeleted.value && session.value.listIds.includes(props.list.id))

const detail = computed(() => {
  const { state, contents, bytes } = props.list
  const { library: words, files } = t.value
  if (isDeleted.value) return words.restore
  if (state === 'waiting') return words.counting
  if (state !== 'ready') return words[state]
  const size = contents
    ? files.words({ words: contents.count })
    : (bytes / 1e6).toLocaleString(settings.language, {
        style: 'unit',
        unit: 'megabyte',
        maximumFractionDigits: 1,
      })
  return [isPlaying.value && words.playing, size, contents?.known && words.known({ known: contents.known })]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <li class="card" :class="[list.state, { playing: isPlaying }]">
    <button type="button" class="main" @click="isDeleted ? library.restore(list.id) : opener.open([list.id])">
      <ListCover :list />
      <span class="about">
        <bdi class="title" :lang="list.origin === 'bundled' ? list.contents?.language : undefined">{{
          list.title
        }}</bdi>
        <span class="soft detail">{{ detail }}</span>
        <bdi
          v-if="list.origin === 'file' && (hasNamesake || !list.fileName.startsWith(`${list.title}.`))"
          class="soft detail one-line"
          >{{ list.fileName }}</bdi
        >
        <span v-if="list.isCopy" class="soft detail">{{ t.library.fromCopy }}</span>
        <span v-if="!isDeleted && (list.contents?.stars || list.contents?.due)" class="marks detail">
          <span
            v-if="list.contents.stars"
            class="stars"
            role="img"
            :aria-label="t.covers.stars({ stars: list.contents.stars })"
          >
            <Star aria-hidden="true" />{{ list.contents.stars.toLocaleString(settings.language) }}
          </span>
          <span v-if="list.contents.due" class="due">
            <CalendarClock aria-hidden="true" />{{ t.covers.due({ words: list.contents.due }) }}
          </span>
        </span>
        <span
          v-if="list.contents?.known"
          class="known-share"
          :style="{ '--share': list.contents.known / list.contents.count }"
        />
      </span>
    </button>
    <IconButton
      v-if="isDeleted"
      :icon="Trash2"
      :label="t.media.erase.actionFor(list)"
      @click="dialogs.open({ name: 'erase', props: { list, isDeleted } })"
    />
    <template v-else>
      <IconButton
        :icon="Ellipsis"
        :label="t.library.optionsFor({ title: list.title })"
        :popovertarget="menu"
      />
      <div :id="menu" popover @beforetoggle="wasMenuOpened = true">
        <ListActions v-if="wasMenuOpened" :list :shelf :menu />
      </div>
      <ListSections v-if="list.contents?.sections" :list :sections="list.contents.sections" />
    </template>
  </li>
</template>

<style scoped>
.card {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr) auto;
  min-width: 0;
  border: 0.09rem solid var(--faint-line);
  border-radius: 0.8em;
  background: var(--card);
}

.playing {
  border-color: var(--accent);
  box-shadow: 0 0 0 0.07rem var(--accent);
}

.unavailable,
.unreadable {
  border: 0.09rem dashed var(--line);
  background: none;
}

.main {
  grid-area: 1 / 1 / 2 / 3;
  gap: 0.6rem;
  align-items: stretch;
  padding-block: 0.3rem;
  padding-inline: 0.3rem 1.9rem;
  border: none;
  text-align: start;
}

.main + button {
  grid-area: 1 / 2;
  align-self: start;
}

.cover {
  font-size: 2.2rem;
}

:is(.unavailable, .unreadable) .cover {
  filter: grayscale(1);
}

.about {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

.marks {
  display: flex;
  flex-wrap: wrap;
  column-gap: 0.7em;
  font-weight: 700;
}

.marks > span {
  display: flex;
  gap: 0.25em;
  align-items: center;
}

.stars svg {
  color: light-dark(#9a6700, #e3c874);
  fill: light-dark(#f9d465, #e3c874);
}

.due {
  color: var(--accent);
}

.main:not(:hover) {
  background: none;
}

.title {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  overflow: hidden;
  font-weight: 700;
  overflow-wrap: anywhere;
}

.detail {
  font-size: 0.85em;
}

.known-share {
  height: 0.25rem;
  margin-top: 0.2rem;
  border-radius: 1rem;
  background: linear-gradient(var(--onward), var(--accent) calc(var(--share) * 100%), var(--faint-line) 0);
}
</style>
