import type { Messages } from '../shape'

export const app: Messages['app'] = {
  close: 'Fermer',
  cancel: 'Annuler',
  play: 'Jouer',
  dismiss: 'Fermer le message',
  saved: 'Enregistré.',
  storage: {
    restored:
      'Des données enregistrées étaient endommagées. Elles ont été mises de côté et la dernière copie intacte est utilisée.',
    'set-aside':
      'Des données enregistrées étaient endommagées, sans copie intacte. Elles ont été mises de côté dans le dossier de données.',
    newer:
      'Vos données viennent d’une version plus récente de Hangman et ne seront pas modifiées. Vous pouvez jouer, mais la progression ne sera enregistrée qu’après la mise à jour.',
    'cannot-write':
      'Impossible d’enregistrer la progression\u00a0: le disque est plein ou en lecture seule. Vous pouvez continuer à jouer, l’enregistrement reprendra dès que possible.',
  },
  writeProblem: {
    'changed-on-disk':
      'Un autre programme a modifié cette liste entre-temps. Enregistrez une copie de votre version pour garder les deux.',
    'cannot-write':
      'Enregistrement impossible\u00a0: le disque est plein ou en lecture seule. Libérez de l’espace et réessayez.',
    'cannot-read': 'Impossible de lire cette liste. Essayez d’y jouer pour savoir pourquoi.',
  },
  help: 'Comment jouer',
  rules: [
    'Tapez une lettre ou touchez-la à l’écran. Une bonne lettre apparaît partout où elle figure.',
    'Une mauvaise lettre ou un mauvais mot coûte une vie. Répéter un essai ne coûte rien.',
    'Un joker dévoile une lettre contre une vie, mais ne prend jamais la dernière.',
    'Pour jouer avec vos mots, ouvrez un fichier, déposez-le dans la fenêtre ou créez une liste.',
  ],
  shortcuts: 'Raccourcis',
  keys: { control: 'Ctrl', shift: 'Maj', enter: 'Entrée', escape: 'Échap' },
  escape: 'Fermer une boîte de dialogue ou quitter le plein écran',
  version: (version) => `Version ${version}`,
  about:
    'Le jeu du pendu avec n’importe quelle liste de mots, dans toutes les langues. Il fonctionne hors ligne et n’envoie aucune donnée.',
  credits:
    'Licence MIT. Polices\u00a0: Andika et Didact Gothic. Dictionnaires\u00a0: SCOWL et wordfreq. Noms des images\u00a0: Unicode CLDR. Les autres listes, les indices et les traductions ont été rédigés par un modèle d’IA.',
}

export const menu: Messages['menu'] = {
  file: '&Fichier',
  edit: 'É&dition',
  game: '&Jeu',
  view: '&Affichage',
  window: 'Fenêtre',
  help: 'Aid&e',
  commands: {
    open: 'Ouvrir…',
    newList: 'Nouvelle liste…',
    library: 'Bibliothèque',
    print: 'Imprimer…',
    players: 'Joueurs…',
    modes: 'Modes de jeu…',
    guessWord: 'Deviner le mot…',
    hint: 'Joker',
    showClue: 'Voir l’indice',
    pause: 'Mettre le chrono en pause',
    giveUp: 'Abandonner',
    review: 'Analyser la manche',
    undo: 'Annuler un coup',
    statistics: 'Statistiques',
    report: 'Bilan',
    settings: 'Réglages…',
    readWord: 'Lire le mot',
    readClue: 'Lire l’indice',
    readMisses: 'Lire les erreurs',
    readLives: 'Lire les vies',
    zoomIn: 'Zoom avant',
    zoomOut: 'Zoom arrière',
    zoomReset: 'Taille réelle',
    help: 'Comment jouer',
    about: 'À propos de Hangman',
  },
  roles: {
    undo: 'Annuler',
    redo: 'Rétablir',
    cut: 'Couper',
    copy: 'Copier',
    paste: 'Coller',
    selectAll: 'Tout sélectionner',
    togglefullscreen: 'Plein écran',
    close: 'Fermer la fenêtre',
    quit: 'Quitter Hangman',
    services: 'Services',
    hide: 'Masquer Hangman',
    hideOthers: 'Masquer les autres',
    unhide: 'Tout afficher',
    minimize: 'Placer dans le Dock',
    zoom: 'Réduire/agrandir',
    front: 'Tout ramener au premier plan',
  },
}
