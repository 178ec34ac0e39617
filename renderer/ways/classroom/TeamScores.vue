<script setup lang="ts">
import { computed } from 'vue'
import type { AnyRound } from '../../../shared/rounds/rounds'
import type { Classroom } from '../../../shared/ways/classroom'
import { standingsOf, tallyOf } from '../../../shared/ways/team-scores'
import { useMessages } from '../../shell/settings'
import MatchScores from '../MatchScores.vue'

const props = defineProps<{ mode: Classroom; round: AnyRound }>()
const t = useMessages()
const tally = computed(() => tallyOf(props.mode.past))
const standings = computed(() => standingsOf(props.mode, props.round, tally.value))
</script>

<template>
  <MatchScores
    :scores="{ names: mode.teams, ...standings }"
    :note="t.modes.wordOf(standings.word, mode.words)"
  />
</template>
