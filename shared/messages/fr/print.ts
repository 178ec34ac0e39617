import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('fr')

/** The Print dialog and its worksheets. A sheet speaks to a pupil, and so says “tu”. */
export const print: Messages['print'] = {
  title: 'Imprimer',
  savePdf: 'Enregistrer en PDF…',
  sheet: 'Fiche',
  preview: 'Aperçu',
  paper: 'Papier',
  words: 'Mots',
  wholeList: 'De la liste',
  missedBy: (name) => `Manqués par ${name}`,
  which: (words) => `Il y a ${count(words, 'mot', 'mots')}. Lesquels\u00a0?`,
  atRandom: 'Au hasard',
  inOrder: 'Dans l’ordre',
  howMany: 'Combien',
  first: 'À partir du n°',
  pickAgain: 'En tirer d’autres',
  shuffle: 'Mélanger',
  key: 'Corrigé',
  nameLine: 'Ligne pour le nom et la date',
  name: 'Nom',
  date: 'Date',
  version: (number) => `Version n°\u00a0${number}`,
  reading: 'Lecture des mots…',
  noWords: 'Il n’y a aucun mot à imprimer. Ouvrez une liste ou cochez une section.',
  noneMissed: 'Ce joueur n’a manqué aucun de ces mots.',
  noClues:
    'Cette fiche demande des indices, et ces mots n’en ont pas. Ajoutez-en à la liste ou choisissez une autre fiche.',
  noneFit: 'Ces mots ne conviennent pas à cette grille. Choisissez d’autres mots ou une autre fiche.',
  leftOut: {
    'no-clue': (words) => `Écartés faute d’indice\u00a0: ${words}`,
    'too-short': (words) => `Écartés car trop courts\u00a0: ${words}`,
    'too-long': (words) => `Écartés car trop longs\u00a0: ${words}`,
    'no-room': (words) => `N’ont pas trouvé place\u00a0: ${words}`,
    repeated: (words) => `Écartés car en double\u00a0: ${words}`,
  },
  level: 'Sens des mots',
  levels: { easy: 'En ligne et en colonne', medium: 'Aussi en diagonale', hard: 'Aussi à l’envers' },
  sent: 'Envoyé à l’imprimante.',
  cannotSave:
    'Le PDF n’a pas pu être enregistré\u00a0: le dossier est en lecture seule, le disque est plein ou le fichier est ouvert dans un autre programme. Essayez un autre dossier ou un autre nom.',
  problems: {
    'no-printer':
      'Aucune imprimante n’a été trouvée. Ajoutez-en une dans les réglages du système, ou enregistrez un PDF pour l’imprimer ailleurs.',
    failed:
      'L’impression a échoué. Vérifiez que l’imprimante est allumée et connectée, ou enregistrez un PDF.',
  },
  kinds: {
    lookCover: 'Regarde, cache, écris, vérifie',
    missing: 'Lettres manquantes',
    matching: 'Relie le mot à son indice',
    wordSearch: 'Mots mêlés',
    crossword: 'Mots croisés',
    cards: 'Cartes à découper',
  },
  tasks: {
    lookCover: 'Regarde le mot et dis-le. Cache-le, écris-le, puis coche la case s’il est juste.',
    missing: 'Complète avec les lettres qui manquent. Écris ensuite le mot entier.',
    matching: 'Trace un trait de chaque mot à son indice.',
    wordSearch: 'Trouve ces mots dans la grille et entoure-les.',
    crossword: 'Trouve les mots. Écris une lettre par case.',
    cards: 'Découpe en suivant les pointillés.',
  },
  look: 'Regarde',
  write: 'Cache et écris',
  across: 'Horizontalement',
  down: 'Verticalement',
}
