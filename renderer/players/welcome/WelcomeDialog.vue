<script setup lang="ts">
import { computed, ref } from 'vue'
import { AUDIENCES, type Audience } from '../../../shared/players/settings'
import { languagesToLearn, listOf, PRESETS } from '../../../shared/players/presets'
import ModalDialog from '../../ui/ModalDialog.vue'
import { languageName } from '../../ui/options'
import { useListOpener } from '../../game/list-opener'
import { useDialogs } from '../../ui/shell/dialogs'
import { useNotices } from '../../ui/shell/notices'
import { useSettings } from '../../ui/shell/settings'
import { useSystem } from '../../ui/shell/system'
import { usePlayers } from '../../ui/shell/players'
import { startNewList } from '../../lists/editor/load'
import { PICTURES } from './pictures/pictures'
import WelcomeTile from './WelcomeTile.vue'

const settings = useSettings()
const system = useSystem()
const players = usePlayers()
const opener = useListOpener()
const dialogs = useDialogs()
const notices = useNotices()
const words = computed(() => settings.messages.welcome)
const title = computed(() => {
  const { name } = players.current
  return name ? words.value.titleFor({ name }) : words.value.title
})
const { offered, likeliest } = languagesToLearn(system.languages)
const learnt = ref(likeliest)
const languages = computed(() =>
  offered
    .map((tag) => ({ tag, name: languageName(tag, settings.language) }))
    .sort((a, b) => a.name.localeCompare(b.name, settings.language)),
)

/** Points to what a speller, a learner or a teacher will want next. */
function offerNextStep(audience: Audience): void {
  const { moreLanguages, otherLanguage, inTeams, setUpTeams, ownWords, typeThem } = words.value
  if (audience === 'spelling') notices.tell(ownWords, { label: typeThem, run: () => void startNewList() })
  if (audience === 'learner')
    notices.tell(moreLanguages, { label: otherLanguage, run: () => dialogs.show('library') })
  if (audience === 'class')
    notices.tell(inTeams, {
      label: setUpTeams,
      run: () => dialogs.open({ name: 'setup', props: { kind: 'classroom' } }),
    })
}

async function choose(audience: Audience): Promise<void> {
  const preset = PRESETS[audience]
  settings.change({ ...preset.settings, audience })
  const listId = listOf(preset, audience === 'learner' ? learnt.value : settings.ownLanguage)
  await opener.open([listId], audience === 'spelling' ? { kind: 'spelling' } : undefined)
  offerNextStep(audience)
}
</script>

<template>
  <ModalDialog :title class="welcome">
    <div class="tiles">
      <div v-for="audience in AUDIENCES" :key="audience" class="place">
        <WelcomeTile
          :name="words.names[audience]"
          :note="audience === 'learner' ? undefined : words.notes[audience]"
          :picture="PICTURES[audience]"
          :class="{ learner: audience === 'learner' }"
          :autofocus="audience === 'young'"
          @click="choose(audience)"
        />
        <select v-if="audience === 'learner'" v-model="learnt" :aria-label="words.languageToLearn">
          <option v-for="{ tag, name } in languages" :key="tag" :value="tag">{{ name }}</option>
        </select>
      </div>
      <div class="place">
        <WelcomeTile
          :name="words.names.own"
          :note="words.notes.own"
          :picture="PICTURES.own"
          @click="opener.chooseFiles()"
        />
      </div>
    </div>
    <p class="soft later">{{ words.later }}</p>
  </ModalDialog>
</template>

<style scoped>
dialog.welcome {
  width: 50rem;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(9rem, 30%), 1fr));
  gap: 0.6rem;
}

.place {
  position: relative;
  display: flex;
}

/* A control cannot stand inside a button, so the language lies over the room that the button leaves for it. */
.place > .learner {
  padding-block-end: 2.8rem;
}

select {
  position: absolute;
  inset-block-end: 0.7rem;
  inset-inline: 0.7rem;
  width: calc(100% - 1.4rem);
}

.later {
  font-size: 0.9em;
  text-align: center;
}
</style>
