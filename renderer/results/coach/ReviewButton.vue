<script setup lang="ts">
import { ListChecks } from '@lucide/vue'
import ToolButton from '../../ui/ToolButton.vue'
import { useSettings } from '../../ui/shell/settings'
import { canReview, openReview } from './open'

defineProps<{ isEvil?: boolean }>()
const settings = useSettings()
</script>

<template>
  <ToolButton
    v-if="settings.chosen.coach && canReview(isEvil)"
    :icon="ListChecks"
    :label="settings.messages.coach.review"
    @click="openReview(isEvil)"
  />
</template>
