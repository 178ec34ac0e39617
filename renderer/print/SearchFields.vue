<script setup lang="ts">
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import { useMessages } from '../ui/shell/settings'
import { useSearchOptions } from './search-options'

const search = useSearchOptions()
const t = useMessages()
</script>

<template>
  <SelectField
    :label="t.print.level"
    :value="search.level"
    :options="optionsOf(t.print.levels)"
    @choose="search.chosenLevel = $event"
  />
</template>
