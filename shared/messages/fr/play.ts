import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

export const play: Messages['play'] = {
  typeHere: 'Tapez une lettre',
  invitation: 'Tapez une lettre pour commencer.',
  keyboard: 'Lettres',
  clue: 'Indice',
  right: 'Correct',
  wrong: 'Incorrect',
  refusal: {
    over: 'La manche est finie. Appuyez sur Entrée pour continuer.',
    repeat: 'Lettre déjà proposée\u00a0!',
    'not-a-letter': 'Tapez une seule lettre à la fois.',
    'other-script': 'Cette lettre est d’un autre alphabet. Vérifiez la langue du clavier.',
    'last-life': 'Un joker ne peut pas prendre votre dernière vie.',
  },
  wordRepeated: 'Mot déjà proposé\u00a0!',
  noLetters: 'Tapez au moins une lettre.',
  hint: 'Joker',
  hintCost: 'Dévoile une lettre contre une vie',
  showClue: 'Voir l’indice',
  guessWord: 'Deviner le mot',
  guessWordCost: 'Une erreur coûte une vie.',
  yourGuess: 'Votre réponse',
  guess: 'Valider',
  erase: 'Effacer',
  giveUp: 'Abandon',
  pause: 'Pause',
  resume: 'Reprendre',
  paused: 'Chrono en pause. Proposez une lettre pour continuer.',
  timeUp: 'Temps écoulé.',
  won: 'Gagné\u00a0!',
  lost: 'Ce sera pour la prochaine fois\u00a0!',
  wordWas: 'Le mot était\u00a0:',
  alsoRight: 'Également correct\u00a0:',
  guessedWith: (incorrect) =>
    incorrect === 0
      ? 'Vous l’avez trouvé sans erreur'
      : `Vous l’avez trouvé avec ${count(incorrect, 'erreur', 'erreurs')}`,
  next: 'Mot suivant',
  playedThrough: 'C’était le dernier mot de la liste.',
  noneMissed: 'Vous n’en avez manqué aucun\u00a0!',
  madeUp: 'Manqués d’abord, puis trouvés\u00a0:',
  youMissed: 'Vous avez manqué\u00a0:',
  playMissed: (words) => `Rejouer ${count(words, 'mot manqué', 'mots manqués')}`,
  startAgain: 'Recommencer la liste',
  score: { wins: 'Victoires', losses: 'Défaites', streak: 'D’affilée', misses: 'Erreurs (moy.)' },
  mixed: (title, others) => `${title} + ${count(others, 'autre', 'autres')}`,
  blank: 'case vide',
  space: 'espace',
  times: (times) => count(times, 'fois', 'fois'),
  notInWord: 'pas dans le mot',
  notTheWord: 'ce n’est pas le mot',
  newWord: (letters) => `Nouveau mot, ${count(letters, 'lettre', 'lettres')}`,
  livesLeft: (lives) => count(lives, 'vie restante', 'vies restantes'),
}
