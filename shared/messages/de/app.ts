import type { Messages } from '../shape'

export const app: Messages['app'] = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  play: 'Spielen',
  dismiss: 'Ausblenden',
  saved: 'Gespeichert.',
  storage: {
    restored:
      'Einige gespeicherte Daten waren beschädigt. Sie wurden beiseitegelegt, und die letzte intakte Kopie wird verwendet.',
    'set-aside':
      'Einige gespeicherte Daten waren beschädigt, und es gab keine intakte Kopie. Sie wurden im Datenordner beiseitegelegt.',
    newer:
      'Deine Daten stammen aus einer neueren Hangman-Version und bleiben unverändert. Du kannst spielen, aber dein Fortschritt wird erst nach einem Update gespeichert.',
    'cannot-write':
      'Der Fortschritt kann nicht gespeichert werden: Das Laufwerk ist voll oder schreibgeschützt. Du kannst weiterspielen. Gespeichert wird, sobald es wieder geht.',
  },
  writeProblem: {
    'changed-on-disk':
      'Ein anderes Programm hat diese Liste inzwischen geändert. Speichere deine Version als Kopie, um beide zu behalten.',
    'cannot-write':
      'Speichern nicht möglich: Das Laufwerk ist voll oder schreibgeschützt. Gib Speicherplatz frei und versuche es noch einmal.',
    'cannot-read': 'Die Liste konnte nicht gelesen werden. Versuche sie zu spielen, um den Grund zu sehen.',
  },
  help: 'Spielanleitung',
  rules: [
    'Gib einen Buchstaben ein oder tippe ihn an. Ein richtiger Buchstabe erscheint überall, wo er hingehört.',
    'Ein falscher Buchstabe oder ein falsches Wort kostet ein Leben. Wiederholungen kosten nichts.',
    'Ein Joker deckt einen Buchstaben auf und kostet ein Leben, aber nie dein letztes.',
    'Für eigene Wörter öffne eine Datei, ziehe sie ins Fenster oder erstelle eine neue Liste.',
  ],
  shortcuts: 'Tastenkürzel',
  keys: { control: 'Strg', shift: 'Umschalt', enter: 'Eingabe', escape: 'Esc' },
  escape: 'Dialog schließen oder Vollbild beenden',
  version: (version) => `Version ${version}`,
  about: 'Galgenmännchen für jede Wortliste, in jeder Sprache. Funktioniert offline und sendet keine Daten.',
  credits:
    'MIT-Lizenz. Schriften: Andika und Didact Gothic. Wörterbücher: SCOWL und wordfreq. Bildnamen: Unicode CLDR. Die übrigen Listen, Hinweise und Übersetzungen hat ein KI-Modell geschrieben.',
}

export const menu: Messages['menu'] = {
  file: '&Datei',
  edit: '&Bearbeiten',
  game: '&Spiel',
  view: '&Ansicht',
  window: 'Fenster',
  help: '&Hilfe',
  commands: {
    open: 'Öffnen\u00a0…',
    newList: 'Neue Liste\u00a0…',
    library: 'Bibliothek',
    print: 'Drucken\u00a0…',
    players: 'Spieler\u00a0…',
    modes: 'Spielarten\u00a0…',
    guessWord: 'Wort raten\u00a0…',
    hint: 'Joker',
    showClue: 'Hinweis zeigen',
    pause: 'Zeit anhalten',
    giveUp: 'Aufgeben',
    review: 'Runde analysieren',
    undo: 'Zug zurücknehmen',
    statistics: 'Statistik',
    report: 'Bericht',
    settings: 'Einstellungen\u00a0…',
    readWord: 'Wort vorlesen',
    readClue: 'Hinweis vorlesen',
    readMisses: 'Fehler vorlesen',
    readLives: 'Leben vorlesen',
    zoomIn: 'Vergrößern',
    zoomOut: 'Verkleinern',
    zoomReset: 'Originalgröße',
    help: 'Spielanleitung',
    about: 'Über Hangman',
  },
  roles: {
    undo: 'Rückgängig',
    redo: 'Wiederholen',
    cut: 'Ausschneiden',
    copy: 'Kopieren',
    paste: 'Einfügen',
    selectAll: 'Alles auswählen',
    togglefullscreen: 'Vollbild',
    close: 'Fenster schließen',
    quit: 'Hangman beenden',
    services: 'Dienste',
    hide: 'Hangman ausblenden',
    hideOthers: 'Andere ausblenden',
    unhide: 'Alle einblenden',
    minimize: 'Im Dock ablegen',
    zoom: 'Zoomen',
    front: 'Alle nach vorne bringen',
  },
}
