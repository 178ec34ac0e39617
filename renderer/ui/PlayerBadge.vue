<script setup lang="ts">
import {
  Bird,
  Cat,
  Crown,
  Dog,
  Fish,
  Flower,
  Moon,
  Rabbit,
  Rocket,
  Sailboat,
  Snail,
  Squirrel,
  Star,
  TreePine,
  Turtle,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Player } from '../../shared/players/roster'

/** A player's picture on their colour. It is decoration, so their name belongs beside it. */
defineProps<{ player: Pick<Player, 'colour' | 'picture'> }>()

const ICONS: Record<Player['picture'], Component> = {
  cat: Cat,
  rocket: Rocket,
  rabbit: Rabbit,
  star: Star,
  turtle: Turtle,
  flower: Flower,
  dog: Dog,
  boat: Sailboat,
  bird: Bird,
  crown: Crown,
  fish: Fish,
  tree: TreePine,
  squirrel: Squirrel,
  moon: Moon,
  snail: Snail,
}

const FILLS: Record<Player['colour'], string> = {
  teal: '#7fd8c9',
  orange: '#ffb366',
  purple: '#c5aaf5',
  green: '#a8d878',
  pink: '#f9b0d3',
  blue: '#8fc3f7',
  yellow: '#f7dc60',
  red: '#f98f80',
}
</script>

<template>
  <span class="player-badge" :style="{ background: FILLS[player.colour] }" aria-hidden="true">
    <component :is="ICONS[player.picture]" />
  </span>
</template>

<style scoped>
.player-badge {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
  color: #2b2622;
}

.player-badge .lucide {
  width: 1.1em;
  height: 1.1em;
}
</style>
