<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { wordsInPlay } from '../../../shared/game/session/session'
import { isPictureList, PICTURE_TOPICS, pictureList } from '../../../shared/lists/bundled-languages'
import { isBundled } from '../../../shared/lists/bundled'
import { coverOf, firstEmoji } from '../../../shared/lists/covers'
import type { OpenList } from '../../../shared/lists/library'
import { albumPageOf, type AlbumPage } from '../../../shared/results/album'
import { bridge } from '../../bridge'
import { readProgress } from '../../game/decks'
import { fetchList } from '../../game/list-loader'
import { useListOpener } from '../../game/list-opener'
import { useLog } from '../../game/log'
import { useSession } from '../../game/store'
import ModalDialog from '../../ui/ModalDialog.vue'
import { useLock } from '../../ui/shell/lock'
import { usePlayers } from '../../ui/shell/players'
import { useMessages, useSettings } from '../../ui/shell/settings'
import DressUp from './DressUp.vue'
import RewardPicture from './RewardPicture.vue'
import StarCount from './StarCount.vue'
import StickerPage from './StickerPage.vue'

/** Of the player's own files, only the latest are read for their pictures. */
const MOST_FILES = 8

const props = defineProps<{ isDressingUp?: boolean }>()
const session = useSession()
const settings = useSettings()
const players = usePlayers()
const opener = useListOpener()
const lock = useLock()
const log = useLog()
const t = useMessages()
const pages = shallowRef<(AlbumPage & { list: OpenList })[]>([])
/** The place of the open page, or `null` for the companions and costumes. */
const place = ref(props.isDressingUp ? null : 0)
const page = computed(() => (place.value === null ? undefined : pages.value[place.value]))
const title = computed(() => {
  const { name } = players.current
  return name ? t.value.album.of({ name }) : t.value.album.title
})

/** The lists that are open or were played, and then the other picture lists of the language being played. */
async function listsToShow(): Promise<string[]> {
  const played = [...new Set([...session.value.listIds, ...(await bridge.readListsPlayed())])]
  const language = session.lists.find(({ id }) => isPictureList(id))?.language ?? settings.ownLanguage
  const files = played.filter((id) => !isBundled(id)).slice(0, MOST_FILES)
  const own = played.filter((id) => isPictureList(id) || files.includes(id))
  return [...new Set([...own, ...PICTURE_TOPICS.map((topic) => pictureList(topic, language))])]
}

/** A file that is out of reach, or has no pictures, has no page. */
async function readPages(): Promise<void> {
  for (const id of await listsToShow()) {
    const read = await fetchList(id, null)
    if (!read.ok) continue
    const list = read.value
    const found = albumPageOf({ list, progress: await readProgress(list) }, wordsInPlay(session.value))
    if (found.count > 0) pages.value = [...pages.value, { ...found, list }]
  }
}

const pictureOf = (list: OpenList): string =>
  (list.origin !== 'bundled' && firstEmoji(list)) || coverOf({ id: list.id, title: list.title }).picture

void readPages()
</script>

<template>
  <ModalDialog :title size="large" class="album">
    <template #tools>
      <div class="tabs" role="radiogroup" :aria-label="t.album.pages">
        <label :title="t.album.dressUp">
          <input
            v-model="place"
            type="radio"
            name="page"
            :value="null"
            :aria-label="t.album.dressUp"
            :autofocus="isDressingUp"
          />
          <RewardPicture
            :reward="{ kind: 'companion', name: settings.chosen.companion ?? 'cat', stars: 0 }"
          />
          <StarCount :stars="log.stars" />
        </label>
        <label v-for="(each, index) in pages" :key="each.list.id" :title="each.list.title">
          <input v-model="place" type="radio" name="page" :value="index" :aria-label="each.list.title" />
          <span class="cover" aria-hidden="true">{{ pictureOf(each.list) }}</span>
          <b v-if="each.known">{{ each.known.toLocaleString(settings.language) }}</b>
        </label>
      </div>
    </template>
    <DressUp v-if="place === null" />
    <template v-else-if="page">
      <div class="row page-heading">
        <h3 class="one-line" dir="auto">{{ page.list.title }}</h3>
        <span class="soft">{{ t.album.collected(page) }}</span>
        <button
          v-if="lock.offers(page.list.id)"
          type="button"
          class="primary"
          @click="opener.playAlone(page.list.id)"
        >
          <Play aria-hidden="true" />{{ t.album.play }}
        </button>
      </div>
      <StickerPage :key="page.list.id" :page :language="page.list.language" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.tabs {
  display: flex;
  flex: auto;
  flex-wrap: wrap;
  gap: 0.3rem;
  border-block-end: 0.14rem solid var(--accent);
}

label {
  position: relative;
  display: flex;
  gap: 0.35em;
  align-items: center;
  height: 3em;
  padding-inline: 0.8em;
  border: 0.09rem solid var(--faint-line);
  border-block-end: none;
  border-start-start-radius: 0.9rem;
  border-start-end-radius: 0.9rem;
  background: var(--card);
}

label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-wash);
  box-shadow: inset 0 0.25rem var(--accent);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

.drawing {
  width: 2.5em;
}

.cover {
  font-size: 1.7em;
}

.page-heading button {
  margin-inline-start: auto;
}

@media (forced-colors: active) {
  input:checked {
    border: 0.2em solid Highlight;
  }
}
</style>
