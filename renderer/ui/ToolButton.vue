<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string }>()
</script>

<template>
  <button type="button" class="quiet">
    <component :is="icon" aria-hidden="true" />
    <span class="one-line">{{ label }}</span>
  </button>
</template>
