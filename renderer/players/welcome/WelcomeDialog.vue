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
import { PICTURES } from './pictures/pictures'
import WelcomeTile from './WelcomeTile.vue'

const settings = useSettings()
const system = useSystem()
const opener = useListOpener()
const dialogs = useDialogs()
const notices = useNotices()
const words = computed(() => settings.messages.welcome)
const { offered, likeliest } = languagesToLearn(system.languages)
const learnt = ref(likeliest)
const languages = computed(() =>
  offered
    .map((tag) => ({ tag, name: languageName(tag, settings.language) }))
    .sort((a, b) => a.name.localeCompare(b.name, settings.language)),
)

/** Points to what a learner or a teacher will want next. */
function offerNextStep(audience: Audience): void {
  const { moreLanguages, otherLanguage, inTeams, setUpTeams } = words.value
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
  await opener.open([listOf(preset, audience === 'learner' ? learnt.value : settings.ownLanguage)])
  offerNextStep(audience)
}
</script>

<template>
  <ModalDialog :title="words.title" class="welcome">
    <div class="tiles">
      <div v-for="audience in AUDIENCES" :key="audience" class="place">
        <WelcomeTile
          :name="words.names[audience]"
          :note="audience === 'learner' ? undefined : words.notes[audience]"
          :picture="PICTURES[audience]"
          :class="audience"
          :autofocus="audience === 'young'"
          @click="choose(audience)"
        />
        <select v-if="audience === 'learner'" v-model="learnt" :aria-label="words.languageToLearn">
          <option v-for="{ tag, name } in languages" :key="tag" :value="tag">{{ name }}</option>
        </select>
      </div>
    </div>
    <WelcomeTile
      :name="words.names.own"
      :note="words.notes.own"
      :picture="PICTURES.own"
      is-wide
      @click="opener.chooseFiles()"
    />
    <p class="soft later">{{ words.later }}</p>
  </ModalDialog>
</template>

<style scoped>
dialog.welcome {
  width: 50rem;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
  gap: 0.7rem;
}

.place {
  position: relative;
  display: flex;
}

/* A control cannot stand inside a button, so the language lies over the room that the button leaves for it. */
.place > .learner {
  padding-bottom: 3rem;
}

select {
  position: absolute;
  inset: auto 0.7rem 0.8rem;
  width: calc(100% - 1.4rem);
}

.later {
  font-size: 0.9em;
  text-align: center;
}
</style>
