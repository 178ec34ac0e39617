import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('fr')

/** The printed class report and the certificate. */
export const progressSheets: Messages['progressSheets'] = {
  report: 'Bilan de la classe',
  missedBy: 'Joueurs qui le manquent',
  upTo: (date) => `Jusqu’au ${date}`,
  page: (page, pages) => `Page ${page} sur ${pages}`,
  tooLong: (pages) =>
    `Ce bilan prendrait ${pages} pages. Choisissez une seule liste, une section, une classe ou moins de jours.`,
  certificate: 'Diplôme',
  awardedTo: 'Décerné à',
  forMastering: (words) =>
    words === 1
      ? 'pour avoir maîtrisé le mot de'
      : `pour avoir maîtrisé les ${words.toLocaleString('fr')} mots de`,
  signed: 'Signature',
  notYet: (name, mastered, words) =>
    `Cette liste n’est pas encore maîtrisée. ${name} en est à ${mastered} sur ${count(words, 'mot', 'mots')}. Un mot est maîtrisé quand il est trouvé ou, après un échec, trouvé deux jours différents.`,
}
