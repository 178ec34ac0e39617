<script setup lang="ts">
import ChoiceField from '../../ui/ChoiceField.vue'
import { useMessages, useSettings } from '../../ui/shell/settings'

const settings = useSettings()
const t = useMessages()
</script>

<template>
  <ChoiceField
    :label="t.spelling.accents"
    :value="settings.chosen.spellingAccents"
    :options="
      [
        ['strict', t.spelling.count],
        ['relaxed', t.spelling.doNotCount],
      ] as const
    "
    @choose="settings.change({ spellingAccents: $event })"
  />
  <ChoiceField
    :label="t.spelling.capitals"
    :value="settings.chosen.spellingCapitals"
    :options="[
      [true, t.spelling.count],
      [false, t.spelling.doNotCount],
    ]"
    @choose="settings.change({ spellingCapitals: $event })"
  />
</template>
