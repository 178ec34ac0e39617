<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="quiet" :aria-label="label" :title="label">
    <component :is="icon" aria-hidden="true" />
  </button>
</template>
