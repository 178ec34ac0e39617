<!-- What shows of a cell that is partly found: a vowel sign, or the places of a Korean syllable's block. -->
<script setup lang="ts">
const PLACES = ['first', 'under', 'beside', 'foot']

defineProps<{ parts: readonly string[] }>()
</script>

<template>
  <span v-if="parts.length === 1" class="sign">{{ parts[0] }}</span>
  <span v-else class="block">
    <span v-for="(part, place) in parts" v-show="part" :key="place" :class="PLACES[place]">
      <span v-for="(jamo, at) in part" :key="at" :class="{ open: jamo === '_' }">{{ jamo }}</span>
    </span>
  </span>
</template>

<style scoped>
.sign {
  font-weight: 400;
  color: var(--accent);
}

.block {
  display: grid;
  grid-template: 'first beside' auto 'under beside' auto 'foot foot' auto / auto auto;
  place-content: center;
  place-items: center;
  height: 2.7em;
  font-size: 0.44em;
  line-height: 0.9;
  color: var(--accent);
}

.block > span {
  display: flex;
}

.block > span > span {
  width: 0.95em;
  height: 0.9em;
  text-align: center;
}

.first {
  grid-area: first;
}

.under {
  grid-area: under;
}

.beside {
  grid-area: beside;
}

.foot {
  grid-area: foot;
}

.open {
  overflow: hidden;
  border: max(1px, 0.06em) dashed var(--soft-ink);
  border-radius: 0.2em;
  text-indent: -2em;
  scale: 0.84;
}
</style>
