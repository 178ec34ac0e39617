import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

export const settings: Messages['settings'] = {
  title: 'Réglages',
  scene: 'Décor',
  scenes: { gallows: 'Potence', snowman: 'Bonhomme de neige', balloons: 'Ballons', hearts: 'Cœurs' },
  sound: 'Son',
  lives: 'Vies',
  listsOwn: 'Selon la liste',
  clue: 'Afficher l’indice',
  clues: { always: 'Toujours', request: 'Sur demande', never: 'Jamais' },
  setSize: 'Mots par série',
  noEnd: 'Sans fin',
  timer: 'Chrono',
  on: 'Oui',
  off: 'Non',
  seconds: (seconds) => count(seconds, 'seconde', 'secondes'),
  difficulty: 'Difficulté',
  difficulties: { all: 'Toutes', easy: 'Facile', medium: 'Moyenne', hard: 'Difficile' },
  difficultyNote: (words) =>
    `La difficulté s’applique aux listes d’au moins ${words} mots. Les mots difficiles font faire plus d’erreurs.`,
  noneThatHard: 'Cette liste n’a aucun mot de cette difficulté\u00a0: elle est donc jouée en entier.',
  nextRound: 'Les vies, le chrono et la difficulté changent à partir du mot suivant.',
  letterCase: 'Lettres des touches',
  letterCases: { upper: 'Majuscules', lower: 'Minuscules' },
  keyOrder: 'Ordre des touches',
  keyOrders: { alphabet: 'Alphabétique', keyboard: 'Clavier' },
  theme: 'Thème',
  themes: { system: 'Système', light: 'Papier', dark: 'Ardoise' },
  zoom: 'Zoom',
  language: 'Langue',
  systemLanguage: 'Celle du système',
}

export const statistics: Messages['statistics'] = {
  title: 'Statistiques',
  list: 'Liste',
  allLists: 'Toutes les listes',
  none: 'Terminez une manche pour la voir ici.',
  rounds: 'Manches',
  winRate: 'Réussite',
  bestStreak: 'Record d’affilée',
  chart: 'Erreurs par manche',
  won: 'Gagnée',
  lost: 'Perdue',
  mostMissed: 'Mots les plus manqués',
  timesLost: (times) => `manqué ${count(times, 'fois', 'fois')}`,
  export: 'Exporter en CSV…',
  reset: 'Réinitialiser',
  resetQuestion:
    'Réinitialiser toutes les statistiques et les mots maîtrisés\u00a0? Vos listes sont conservées, et vous pourrez revenir en arrière.',
  resetAll: 'Tout réinitialiser',
  wasReset: 'Les statistiques ont été réinitialisées.',
  undoReset: 'Récupérer',
  setAside: (date, rounds) =>
    `Réinitialisées le ${date}\u00a0: ${count(rounds, 'manche mise', 'manches mises')} de côté`,
  notReset:
    'Rien n’a été réinitialisé, car Hangman ne peut pas écrire dans son dossier de données. Vérifiez qu’il reste de la place sur le disque.',
  notRestored:
    'Impossible de revenir en arrière, car Hangman ne peut pas écrire dans son dossier de données. Rien n’est perdu\u00a0: réessayez plus tard depuis les statistiques.',
  columns: {
    date: 'Date',
    list: 'Liste',
    word: 'Mot',
    result: 'Résultat',
    misses: 'Erreurs',
    lives: 'Vies',
    typed: 'Saisi',
  },
}
