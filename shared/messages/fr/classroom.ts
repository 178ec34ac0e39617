import type { Messages } from '../shape'
import { counter } from '../plural'

const count = counter('fr')

export const classroom: Messages['classroom'] = {
  list: 'Liste',
  sectionsOf: (title) => `Sections de ${title}`,
  tickAll: 'Tout cocher',
  tickNone: 'Tout décocher',
  allWords: 'Tous les mots',
  membersOf: (team) => `Membres de ${team}`,
  dealClass: 'Classe à répartir',
  everyone: 'Tous les joueurs',
  deal: 'Répartir en équipes',
  clearMembers: 'Vider les équipes',
  solvedBy: (team) => `Trouvé par ${team}\u00a0!`,
  solved: 'Trouvé\u00a0!',
  unsolved: 'Pas cette fois\u00a0!',
  solvedWith: (incorrect) => `Mot découvert avec ${count(incorrect, 'erreur', 'erreurs')}`,
  lastLife: 'Un joker ne peut pas coûter la dernière vie.',
}

export const mixes: Messages['mixes'] = {
  title: 'Mélanges',
  newMix: 'Nouveau mélange',
  name: 'Nom du mélange',
  lists: 'Listes',
  count: (lists) => count(lists, 'liste', 'listes'),
  ticked: (lists) => count(lists, 'liste cochée', 'listes cochées'),
  save: 'Enregistrer le mélange',
  delete: (name) => `Supprimer le mélange ${name}`,
  problem: {
    'no-name': 'Donnez un nom au mélange.',
    'name-taken': 'Un autre mélange porte ce nom. Choisissez-en un autre.',
    'too-few': 'Cochez au moins deux listes.',
  },
}

export const lock: Messages['lock'] = {
  title: 'Limiter à des listes',
  locked: 'Verrouillé',
  about: 'Sans le code, les élèves peuvent seulement jouer avec les listes cochées et choisir qui joue.',
  noSecurity:
    'Le verrou aide les élèves à rester concentrés. Ce n’est pas une sécurité\u00a0: quiconque accède aux fichiers de cet ordinateur peut le retirer.',
  pin: 'Code',
  newPin: 'Nouveau code (facultatif)',
  pinAgain: 'Confirmer le code',
  lock: 'Verrouiller',
  remove: 'Retirer le verrou',
  noLists: 'Cochez au moins une liste.',
  badPin: (fewest, most) => `Le code compte de ${fewest} à ${most} chiffres.`,
  differ: 'Les deux codes diffèrent. Saisissez-les de nouveau.',
  isOn: (lists) => `Jeu limité à ${count(lists, 'liste', 'listes')}.`,
  isOff: 'Le verrou est retiré.',
  ask: 'Il faut le code de l’enseignant',
  wrong: 'Ce n’est pas le bon code.',
  goOn: 'Continuer',
  forgot: 'Code oublié\u00a0?',
  whereToClear:
    'La fenêtre qui le demande peut afficher le dossier de données. Fermez Hangman et supprimez-y le dossier «\u00a0lock\u00a0». Rien d’autre n’est perdu.',
  howToClear:
    'Affichez le dossier de données, fermez Hangman et supprimez-y le dossier «\u00a0lock\u00a0». Les listes, les joueurs et les résultats sont conservés.',
  showFolder: 'Afficher le dossier de données',
}
