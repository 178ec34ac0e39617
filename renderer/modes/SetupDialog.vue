<script setup lang="ts">
import type { ModeKind } from '../../shared/modes/modes'
import { viewOfMode } from './views'

defineProps<{ kind: ModeKind }>()
</script>

<template>
  <component :is="viewOfMode({ kind }).setup" />
</template>
