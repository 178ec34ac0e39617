<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES, FEWEST_WORDS_TO_FILTER, type Difficulty } from '../../../shared/game/difficulty'
import { ownName } from '../../../shared/locales/writing'
import {
  INTERFACE_LANGUAGES,
  SET_SIZES,
  TIMER_SECONDS,
  ZOOMS,
  type Settings,
} from '../../../shared/players/settings'
import ChoiceField from '../../ui/ChoiceField.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { livesOptions, optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useSession } from '../../game/store'
import { useSettings } from '../../ui/shell/settings'
import NoVoice from '../../game/voice/NoVoice.vue'
import VoiceField from '../../game/voice/VoiceField.vue'
import SceneChoice from './SceneChoice.vue'

const settings = useSettings()
const session = useSession()
const { change } = settings
const words = computed(() => settings.messages.settings)
const chosen = computed(() => settings.chosen)
const spokenLanguage = computed(() => session.value.play?.round.rules.language ?? session.lists[0]?.language)

const onOrOff = computed((): Option<boolean>[] => [
  [true, words.value.on],
  [false, words.value.off],
])
const timers = computed((): Option<Settings['timer']>[] => [
  [null, words.value.off],
  ...TIMER_SECONDS.map((seconds) => [seconds, words.value.seconds({ seconds })] as const),
])
const setSizes = computed((): Option<Settings['setSize']>[] => [
  ...SET_SIZES.map((size) => [size, String(size)] as const),
  [null, words.value.noEnd],
])
const difficulties = computed((): Option<Difficulty | null>[] => [
  [null, words.value.difficulties.all],
  ...DIFFICULTIES.map((level) => [level, words.value.difficulties[level]] as const),
])
const languages = computed((): Option<Settings['language']>[] => [
  ['system', words.value.systemLanguage],
  ...INTERFACE_LANGUAGES.map((tag) => [tag, ownName(tag)] as const),
])
const zooms = computed(() =>
  ZOOMS.map((zoom) => [zoom, zoom.toLocaleString(settings.language, { style: 'percent' })] as const),
)
</script>

<template>
  <ModalDialog :title="words.title" size="medium" class="settings">
    <section>
      <h3>{{ words.groups.app }}</h3>
      <div class="fields first">
        <SelectField
          :label="words.language"
          :value="chosen.language"
          :options="languages"
          @choose="change({ language: $event })"
        />
        <ChoiceField
          :label="words.theme"
          :value="chosen.theme"
          :options="optionsOf(words.themes)"
          @choose="change({ theme: $event })"
        />
        <SelectField
          :label="words.zoom"
          :value="chosen.zoom"
          :options="zooms"
          @choose="change({ zoom: $event })"
        />
        <ChoiceField
          :label="words.sound"
          :value="chosen.sound"
          :options="onOrOff"
          @choose="change({ sound: $event })"
        />
      </div>
    </section>
    <section>
      <h3>{{ words.scene }}</h3>
      <SceneChoice />
    </section>
    <section>
      <h3>{{ words.groups.rounds }}</h3>
      <div class="fields">
        <SelectField
          :label="words.lives"
          :value="chosen.lives"
          :options="livesOptions(words.listsOwn)"
          @choose="change({ lives: $event })"
        />
        <SelectField
          :label="words.timer"
          :value="chosen.timer"
          :options="timers"
          @choose="change({ timer: $event })"
        />
        <SelectField
          :label="words.setSize"
          :value="chosen.setSize"
          :options="setSizes"
          @choose="change({ setSize: $event })"
        />
        <SelectField
          :label="words.difficulty"
          :value="chosen.difficulty"
          :options="difficulties"
          @choose="change({ difficulty: $event })"
        />
        <SelectField
          :label="words.clue"
          :value="chosen.clue"
          :options="optionsOf(words.clues)"
          @choose="change({ clue: $event })"
        />
        <ChoiceField
          :label="settings.messages.coach.setting"
          :value="chosen.coach"
          :options="onOrOff"
          @choose="change({ coach: $event })"
        />
      </div>
      <p v-if="chosen.difficulty" class="soft note">
        {{ words.difficultyNote({ words: FEWEST_WORDS_TO_FILTER }) }}
      </p>
      <p v-if="session.value.play?.round.moves.length" class="soft note">{{ words.nextRound }}</p>
    </section>
    <section>
      <h3>{{ words.groups.keys }}</h3>
      <div class="fields">
        <ChoiceField
          :label="words.letterCase"
          :value="chosen.letterCase"
          :options="optionsOf(words.letterCases)"
          @choose="change({ letterCase: $event })"
        />
        <ChoiceField
          :label="words.keyOrder"
          :value="chosen.keyOrder"
          :options="optionsOf(words.keyOrders)"
          @choose="change({ keyOrder: $event })"
        />
        <ChoiceField
          :label="settings.messages.speech.setting"
          :value="chosen.speech"
          :options="optionsOf(settings.messages.speech.speeds)"
          @choose="change({ speech: $event })"
        />
      </div>
      <template v-if="spokenLanguage"
        ><VoiceField :language="spokenLanguage" /><NoVoice :language="spokenLanguage"
      /></template>
    </section>
  </ModalDialog>
</template>

<style scoped>
dialog.settings {
  width: 46rem;
}

section {
  display: grid;
  gap: 0.25rem;
}

h3 {
  display: flex;
  gap: 0.6em;
  align-items: center;
  font-size: 1em;
}

h3::after {
  content: '';
  flex: auto;
  border-block-start: 0.09rem solid var(--faint-line);
}

.fields {
  grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
}

.first {
  display: flex;
  flex-wrap: wrap;
}

.first > * {
  flex: auto;
}

.note {
  font-size: 0.85em;
}
</style>
