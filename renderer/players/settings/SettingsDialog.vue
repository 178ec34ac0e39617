<script setup lang="ts">
import { computed } from 'vue'
import { DIFFICULTIES, FEWEST_WORDS_TO_FILTER, type Difficulty } from '../../../shared/game/difficulty'
import {
  INTERFACE_LANGUAGES,
  SET_SIZES,
  TIMER_SECONDS,
  ZOOMS,
  type Settings,
} from '../../../shared/players/settings'
import ChoiceField from '../../ui/ChoiceField.vue'
import ModalDialog from '../../ui/ModalDialog.vue'
import { languageName, livesOptions, optionsOf, type Option } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { useSession } from '../../game/store'
import { useSettings } from '../../ui/shell/settings'
import NoVoice from '../../game/voice/NoVoice.vue'
import VoiceField from '../../game/voice/VoiceField.vue'

const settings = useSettings()
const session = useSession()
const { change } = settings
const words = computed(() => settings.messages.settings)
const spelling = computed(() => settings.messages.spelling)
const chosen = computed(() => settings.chosen)
const spokenLanguage = computed(() => session.value.play?.round.rules.language ?? session.lists[0]?.language)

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
  ...INTERFACE_LANGUAGES.map((tag) => [tag, languageName(tag, tag)] as const),
])
const zooms = computed(() =>
  ZOOMS.map((zoom) => [zoom, zoom.toLocaleString(settings.language, { style: 'percent' })] as const),
)
</script>

<template>
  <ModalDialog :title="words.title" size="medium">
    <div class="fields three">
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
    </div>
    <div class="fields">
      <ChoiceField
        :label="words.difficulty"
        :value="chosen.difficulty"
        :options="difficulties"
        @choose="change({ difficulty: $event })"
      />
      <ChoiceField
        :label="words.clue"
        :value="chosen.clue"
        :options="optionsOf(words.clues)"
        @choose="change({ clue: $event })"
      />
      <ChoiceField
        :label="spelling.accents"
        :value="chosen.spellingAccents"
        :options="
          [
            ['strict', spelling.count],
            ['relaxed', spelling.doNotCount],
          ] as const
        "
        @choose="change({ spellingAccents: $event })"
      />
      <ChoiceField
        :label="spelling.capitals"
        :value="chosen.spellingCapitals"
        :options="[
          [true, spelling.count],
          [false, spelling.doNotCount],
        ]"
        @choose="change({ spellingCapitals: $event })"
      />
    </div>
    <p class="soft note">
      {{ words.difficultyNote({ words: FEWEST_WORDS_TO_FILTER }) }}
      {{ session.value.play?.round.moves.length ? words.nextRound : '' }}
    </p>
    <div class="fields">
      <ChoiceField
        :label="words.scene"
        :value="chosen.scene"
        :options="optionsOf(words.scenes)"
        class="whole"
        @choose="change({ scene: $event })"
      />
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
        :label="words.theme"
        :value="chosen.theme"
        :options="optionsOf(words.themes)"
        @choose="change({ theme: $event })"
      />
      <ChoiceField
        :label="words.sound"
        :value="chosen.sound"
        :options="[
          [true, words.on],
          [false, words.off],
        ]"
        @choose="change({ sound: $event })"
      />
      <ChoiceField
        :label="settings.messages.coach.setting"
        :value="chosen.coach"
        :options="[
          [true, words.on],
          [false, words.off],
        ]"
        @choose="change({ coach: $event })"
      />
    </div>
    <div class="fields three">
      <SelectField
        :label="words.language"
        :value="chosen.language"
        :options="languages"
        @choose="change({ language: $event })"
      />
      <SelectField
        :label="words.zoom"
        :value="chosen.zoom"
        :options="zooms"
        @choose="change({ zoom: $event })"
      />
      <ChoiceField
        :label="settings.messages.speech.setting"
        :value="chosen.speech"
        :options="optionsOf(settings.messages.speech.speeds)"
        @choose="change({ speech: $event })"
      />
    </div>
    <template v-if="spokenLanguage">
      <VoiceField :language="spokenLanguage" />
      <NoVoice :language="spokenLanguage" />
    </template>
  </ModalDialog>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
}

.three {
  grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
}

.whole {
  grid-column: 1 / -1;
}

.note {
  padding-bottom: 0.8rem;
  border-bottom: 0.09rem solid var(--faint-line);
  font-size: 0.85em;
}
</style>
