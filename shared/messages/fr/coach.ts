import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('fr')

export const coach: Messages['coach'] = {
  setting: 'Analyse et par',
  review: 'Analyse',
  reviewOf: (word) => `Analyse\u00a0: ${word}`,
  working: 'Analyse des coups…',
  failed: 'Les coups n’ont pas pu être analysés. Relancez Hangman et réessayez.',
  choices: {
    sharp: 'Vous avez très bien choisi vos lettres',
    fair: 'Vous avez assez bien choisi vos lettres',
    loose: 'Vous avez souvent négligé des lettres plus probables',
  },
  fortunes: {
    lucky: ', et la chance vous a souri.',
    even: ', et la chance a peu compté.',
    unlucky: ', et vous avez joué de malchance.',
    clue: ', et l’indice ou la chance vous a fait déjouer les pronostics.',
    evil: ', et ce mode ne laisse rien au hasard.',
  },
  noLetters: 'Vous n’avez proposé aucune lettre\u00a0: impossible de distinguer l’adresse de la chance.',
  misses: 'Vos erreurs',
  par: 'Par',
  aboutPar: 'Les erreurs de l’ordinateur',
  skill: 'Adresse',
  aboutSkill: 'Vos lettres face aux meilleures',
  luck: 'Chance',
  aboutLuck: 'Réussites en plus ou en moins',
  columns: {
    board: 'Mot',
    fitted: 'Mots possibles',
    guess: 'Votre coup',
    chance: 'Probabilité',
    best: 'Meilleure lettre',
  },
  yours: 'La vôtre',
  gaveUp: 'Abandon',
  timeUp: 'Temps écoulé',
  against: {
    dictionary: {
      en: 'Analysée d’après le dictionnaire anglais.',
      es: 'Analysée d’après le dictionnaire espagnol.',
      fr: 'Analysée d’après le dictionnaire français.',
      de: 'Analysée d’après le dictionnaire allemand.',
    },
    list: (title) => `Analysée d’après les mots de «\u00a0${title}\u00a0».`,
    shortList: (title) =>
      `Analysée d’après les mots de «\u00a0${title}\u00a0», faute de dictionnaire pour cette langue. L’ordinateur les connaît par cœur, et le par est donc difficile à égaler.`,
    evil: (title) =>
      `Analysée d’après les mots de «\u00a0${title}\u00a0», parmi lesquels le jeu se dérobait. Le par est le nombre d’erreurs de l’ordinateur dans ce mode.`,
    frequency: 'Analysée d’après la seule fréquence des lettres, faute de dictionnaire pour cette langue.',
  },
  notes: {
    unlisted: 'Ce mot n’y figure pas, et les probabilités tiennent donc compte d’autres mots.',
    phrase: 'Cette expression n’y figure pas, et ses mots sont donc comptés un à un, puis additionnés.',
    clue: 'L’ordinateur ne voit pas l’indice.',
    hint: 'Un joker compte comme une erreur.',
    lookAhead:
      'La meilleure lettre n’est pas toujours la plus probable\u00a0: c’est celle qui fait gagner le plus souvent.',
  },
  trend: 'Erreurs face au par',
  onAverage: (rounds, misses, par) =>
    `${count(rounds, 'manche', 'manches, en moyenne')}\u00a0: vous ${misses}, par ${par}.`,
  habits: { early: 'Lettres essayées trop tôt', late: 'Lettres essayées trop tard' },
  aboutHabits: {
    early: 'Fausses, alors qu’une autre était bien plus probable.',
    late: 'Les meilleures, mais vous en avez raté une autre.',
  },
  noHabits: 'Aucune ne ressort pour l’instant.',
  inRounds: (slips, rounds) => `${slips} fois sur ${rounds}`,
}
