<script setup lang="ts">
import { Flag, Lightbulb, WholeWord } from '@lucide/vue'
import { run } from '../app/commands'
import ToolButton from '../controls/ToolButton.vue'
import { useMessages } from '../settings/store'

const t = useMessages()
</script>

<template>
  <ToolButton
    :icon="WholeWord"
    :label="t.play.guessWord"
    :title="t.play.guessWordCost"
    @click="run('guessWord')"
  />
  <ToolButton :icon="Lightbulb" :label="t.play.hint" :title="t.play.hintCost" @click="run('hint')" />
  <ToolButton :icon="Flag" :label="t.play.giveUp" @click="run('giveUp')" />
</template>
