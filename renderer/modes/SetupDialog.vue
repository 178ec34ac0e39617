<script setup lang="ts">
import type { ModeKind } from '../../shared/modes/modes'
import { viewOfWay } from './views'

defineProps<{ kind: ModeKind }>()
</script>

<template>
  <component :is="viewOfWay({ kind }).setup" />
</template>
