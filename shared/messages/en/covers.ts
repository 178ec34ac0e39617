import { counter } from '../plural'

const count = counter('en')

/** The library's shelves, and what its cards say of a player's progress. */
export const covers = {
  audiences: {
    young: 'Young readers',
    learner: 'Learning a language',
    class: 'School subjects',
    games: 'Word games',
  },
  stars: (stars: number) => count(stars, 'star', 'stars'),
  due: (words: number) => `${words.toLocaleString('en')} due today`,
  dueToday: (words: number) => `${count(words, 'word is', 'words are')} due today`,
  practise: (title: string, words: number) => `Practise ${title}: ${count(words, 'word', 'words')}`,
}
