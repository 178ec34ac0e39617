import type { Messages } from '../messages'
import { counter } from '../plural'

const count = counter('fr')

/** The report of who knows which word. */
export const report: Messages['report'] = {
  title: 'Bilan',
  none: 'Dès qu’une manche sera terminée, vous verrez ici qui connaît quel mot.',
  reading: 'Lecture des manches…',
  section: 'Section',
  allSections: 'Toutes les sections',
  noSection: 'Autres mots',
  className: 'Classe',
  everyone: 'Tout le monde',
  dates: 'Dates',
  first: 'Du',
  last: 'Au',
  player: 'Joueur',
  grid: 'Joueurs et mots',
  noRounds: 'Aucune manche ne correspond à ces choix.',
  mostMissed: 'Les plus manqués',
  noneMissed: 'Personne n’a de mot manqué.',
  makeList: 'Créer une liste de révision',
  play: 'Y jouer',
  back: 'Retour au tableau',
  more: 'Afficher les manches précédentes',
  periods: {
    always: 'Toutes les dates',
    today: 'Aujourd’hui',
    week: '7 derniers jours',
    month: '30 derniers jours',
    between: 'Choisir les jours',
  },
  standings: {
    known: 'Acquis',
    shaky: 'Fragile',
    missed: 'Manqué',
    notMet: 'Pas vu',
  },
  meanings: {
    known: 'Trouvé sans peine, ou deux fois de suite',
    shaky: 'Trouvé de justesse, ou une seule fois depuis un échec',
    missed: 'Manqué la dernière fois',
    notMet: 'Pas encore joué',
  },
  caveats: {
    outOfReach: 'Cette liste est inaccessible\u00a0: seuls les mots joués sont affichés.',
    onlyMet: 'Cette liste est longue\u00a0: seuls les mots joués sont affichés.',
    tooMany:
      'Il y a trop de mots. Voici les plus difficiles\u00a0; choisissez une liste, une section ou moins de jours pour voir les autres.',
  },
  missedBy: (players) => `manqué par ${count(players, 'joueur', 'joueurs')}`,
  knows: (known, words) => `connaît ${count(known, 'mot', 'mots')} sur ${words}`,
  practiceTitle: (list) => `${list} – révision`,
  made: (title) => `«\u00a0${title}\u00a0» est maintenant dans vos listes.`,
  historyOf: (name) => `Historique\u00a0: ${name}`,
}
