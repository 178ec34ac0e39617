<script setup lang="ts">
import { computed } from 'vue'
import { habitsOf } from '../../../shared/guesser/coach/habits'
import { capitalOf, drawnKey } from '../../../shared/letters/alphabet'
import { languageName } from '../../ui/options'
import { useMessages, useSettings } from '../../ui/shell/settings'
import type { Marks } from './history'

const props = defineProps<{ marks: Marks[] }>()
const settings = useSettings()
const t = useMessages()
const languages = computed(() => [...new Set(props.marks.map(({ language }) => language))])

const sides = computed(() => {
  const habits = languages.value.map((language) => ({
    language,
    ...habitsOf(props.marks.filter((each) => each.language === language).map(({ choices }) => choices)),
  }))
  return (['early', 'late'] as const).map((side) => ({
    side,
    letters: habits.flatMap((each) => each[side].map((habit) => ({ ...habit, language: each.language }))),
  }))
})
</script>

<template>
  <div class="habits">
    <section v-for="{ side, letters } in sides" :key="side" :class="side">
      <h3>{{ t.coach.habits[side] }}</h3>
      <p class="soft">{{ letters.length > 0 ? t.coach.aboutHabits[side] : t.coach.noHabits }}</p>
      <ul v-if="letters.length > 0">
        <li v-for="{ key, slips, rounds, language } in letters" :key="language + key">
          <b :lang="language">{{ drawnKey(capitalOf(key, language)) }}</b>
          {{ t.coach.inRounds({ slips, rounds }) }}
          <span v-if="languages.length > 1" class="soft">{{
            languageName(language, settings.language)
          }}</span>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
.habits {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.8rem 2rem;
}

h3 {
  font-size: 1em;
}

p,
span {
  font-size: 0.9em;
}

li {
  display: flex;
  gap: 0.5em;
  align-items: center;
  margin-top: 0.25rem;
}

b {
  min-width: 1.7em;
  border: 0.09rem solid var(--line);
  border-radius: 0.45em;
  text-align: center;
  background: var(--card);
}
</style>
