<script setup lang="ts" generic="Value">
import { useId } from 'vue'

defineProps<{ label: string; value: Value; options: readonly (readonly [Value, string])[] }>()
const emit = defineEmits<{ choose: [value: Value] }>()
const id = useId()
</script>

<template>
  <div class="field" role="radiogroup" :aria-labelledby="id">
    <span :id>{{ label }}</span>
    <div class="choices">
      <label v-for="[option, name] in options" :key="name">
        <input type="radio" :name="id" :checked="option === value" @change="emit('choose', option)" />{{
          name
        }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  padding: 0.15em;
  border: 0.09rem solid var(--line);
  border-radius: 0.6em;
  background: var(--card);
}

label {
  position: relative;
  display: grid;
  flex: auto;
  place-items: center;
  min-height: max(24px, 1.65em);
  padding-inline: 0.5em;
  border-radius: 0.45em;
}

label:has(:checked) {
  color: var(--on-accent);
  background: var(--accent);
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

@media (forced-colors: active) {
  input:checked {
    border: 0.15em solid Highlight;
  }
}
</style>
