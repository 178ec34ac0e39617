import type { Messages } from '../messages'
import { counter } from '../plural'

const counted = counter('de')

/** Named players. */
export const players: Messages['players'] = {
  title: 'Spieler',
  nameless: 'Gast',
  about:
    'Trage für jedes Kind einen Namen ein, oder eine ganze Klasse. Alle behalten ihre eigene Runde, ihren Fortschritt und ihre Einstellungen.',
  names: 'Namen',
  namesHint: 'Tippe einen Namen oder füge eine Klassenliste ein, einen pro Zeile',
  found: (count, names) => `${counted(count, 'Name', 'Namen')}: ${names}`,
  inherit: 'Der erste übernimmt die Spiele von Gast',
  className: 'Klasse',
  noClass: 'Keine',
  add: 'Hinzufügen',
  added: (count) => `${counted(count, 'Spieler', 'Spieler')} hinzugefügt.`,
  empty: 'Ein Name darf nicht leer sein.',
  repeated: (names) => `Schon dabei: ${names}. Ist es jemand anderes, ergänze einen Anfangsbuchstaben.`,
  amongRemoved: (names) =>
    `Schon bei den entfernten Spielern: ${names}. Stelle sie dort wieder her, lösche sie oder ergänze einen Anfangsbuchstaben.`,
  tooLong: (most, names) => `Ein Name darf bis zu ${most} Zeichen haben. Kürze: ${names}`,
  classTooLong: (most) => `Der Name einer Klasse darf bis zu ${most} Zeichen haben.`,
  tooMany: (most) => `Es kann bis zu ${most} Spieler geben. Entferne einige, um Platz zu schaffen.`,
  search: 'Spieler oder Klasse suchen',
  noneFound: 'Kein Spieler passt dazu.',
  edit: (name) => `${name} bearbeiten`,
  name: 'Spielername',
  picture: 'Bild',
  colour: 'Farbe',
  save: 'Speichern',
  remove: 'Entfernen',
  wasRemoved: (name) => `${name} wurde entfernt und lässt sich jederzeit wiederherstellen.`,
  removed: (count) => `Entfernte Spieler (${count})`,
  restore: 'Wiederherstellen',
  erase: 'Löschen\u00a0…',
  askToErase: (name) =>
    `${name} mit allem Fortschritt und Verlauf löschen? Das lässt sich nicht rückgängig machen.`,
  eraseForGood: 'Endgültig löschen',
  wasErased: (name) => `${name} wurde mit allen Daten gelöscht.`,
  notErased: (name) =>
    `${name} ließ sich nicht löschen, weil der Datenordner nicht geändert werden kann. Versuche es später noch einmal.`,
  matchWaits: (name) => `Die Partie wartet, bis ${name} wieder spielt.`,
  backToMatch: 'Zurück zur Partie',
  colours: {
    teal: 'Türkis',
    orange: 'Orangefarben',
    purple: 'Lila',
    green: 'Grün',
    pink: 'Rosa',
    blue: 'Blau',
    yellow: 'Gelb',
    red: 'Rot',
  },
  pictures: {
    cat: 'Katze',
    rocket: 'Rakete',
    rabbit: 'Hase',
    star: 'Stern',
    turtle: 'Schildkröte',
    flower: 'Blume',
    dog: 'Hund',
    boat: 'Boot',
    bird: 'Vogel',
    crown: 'Krone',
    fish: 'Fisch',
    tree: 'Baum',
    squirrel: 'Eichhörnchen',
    moon: 'Mond',
    snail: 'Schnecke',
  },
}
