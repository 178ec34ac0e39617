<!-- Both screens are fetched together, so that no key is lost when a word to type follows a round of Hangman. -->
<script setup lang="ts">
import type { Play } from '../../../shared/game/session/play'
import type { Mode } from '../../../shared/modes/modes'
import type { ModeView } from '../../play/mode-view'
import PlayScreen from '../../play/PlayScreen.vue'
import SpellingScreen from '../spelling/SpellingScreen.vue'

defineProps<{ mode: Mode; play: Play; modeView: ModeView<Mode> }>()
</script>

<template>
  <SpellingScreen
    v-if="play.round.kind === 'typed'"
    :mode
    :play="{ ...play, round: play.round }"
    :mode-view
  />
  <PlayScreen v-else :mode :play :mode-view />
</template>
