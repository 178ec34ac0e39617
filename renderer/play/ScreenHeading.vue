<!-- The heading of a screen that has no field to type in. It takes the focus, so that a screen reader says it. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { useDialogs } from '../ui/shell/dialogs'

const dialogs = useDialogs()
const heading = useTemplateRef('heading')
onMounted(() => dialogs.top || heading.value?.focus())
</script>

<template>
  <h2 ref="heading" tabindex="-1"><slot /></h2>
</template>

<style scoped>
h2 {
  outline: none;
}
</style>
