<script setup lang="ts">
import { Flag, Lightbulb, WholeWord } from '@lucide/vue'
import { definitionOf } from '../../shared/modes/modes'
import ToolButton from '../ui/ToolButton.vue'
import { useSession } from '../game/store'
import { useDialogs } from '../ui/shell/dialogs'
import { useMessages } from '../ui/shell/settings'
import { useLettersRound } from './letters-round'

const session = useSession()
const letters = useLettersRound()
const dialogs = useDialogs()
const t = useMessages()
</script>

<template>
  <ToolButton
    :icon="WholeWord"
    :label="t.play.guessWord"
    :title="t.play.guessWordCost"
    @click="dialogs.show('guessWord')"
  />
  <ToolButton
    v-if="definitionOf(session.value.mode).allowsHints"
    :icon="Lightbulb"
    :label="t.play.hint"
    :title="t.play.hintCost"
    @click="letters.send({ kind: 'hint' })"
  />
  <ToolButton :icon="Flag" :label="t.play.giveUp" @click="letters.send({ kind: 'give-up' })" />
</template>
