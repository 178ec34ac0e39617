import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('de')

/** The printed class report and the certificate. */
export const progressSheets: Messages['progressSheets'] = {
  report: 'Klassenbericht',
  missedBy: 'Nicht erraten von',
  upTo: (date) => `Bis ${date}`,
  page: (page, pages) => `Seite ${page} von ${pages}`,
  tooLong: (pages) =>
    `Dieser Bericht hätte ${pages} Seiten. Wähle eine Liste, einen Abschnitt, eine Klasse oder weniger Tage.`,
  certificate: 'Urkunde',
  awardedTo: 'Verliehen an',
  forMastering: (words) =>
    words === 1
      ? 'für das Beherrschen des Wortes aus'
      : `für das Beherrschen aller ${words.toLocaleString('de')} Wörter aus`,
  signed: 'Unterschrift',
  notYet: (name, mastered, words) =>
    `Diese Liste ist noch nicht ganz gelernt. ${name} hat ${mastered} von ${count(words, 'Wort', 'Wörtern')} gelernt. Ein Wort ist gelernt, wenn es erraten wird, nach einem Fehlschlag an zwei verschiedenen Tagen.`,
}
