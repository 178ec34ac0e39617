<script setup lang="ts">
export type Tile = readonly [name: string, figure: string, remark?: string]

defineProps<{ tiles: readonly Tile[] }>()
</script>

<template>
  <dl>
    <div v-for="[name, figure, remark] in tiles" :key="name">
      <dt :class="{ soft: !remark }">{{ name }}</dt>
      <dd class="figure">{{ figure }}</dd>
      <dd v-if="remark" class="soft remark">{{ remark }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
  gap: 0.5rem;
}

div {
  display: flex;
  flex-direction: column;
  padding: 0.4rem 0.2rem;
  border-radius: 0.7rem;
  text-align: center;
  background: var(--card);
}

dt {
  font-size: 0.85em;
}

.figure {
  order: -1;
  font-size: 1.6rem;
  font-weight: 700;
}

.remark {
  padding-inline: 0.3em;
  font-size: 0.78em;
  line-height: 1.15;
  text-wrap: balance;
}
</style>
