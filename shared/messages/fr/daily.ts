import { counter } from '../plural'
import type { Messages } from '../shape'

const count = counter('fr')

export const daily: Messages['daily'] = {
  calendar: 'Calendrier',
  language: 'Langue du mot',
  played: 'Joués',
  won: 'Gagnés',
  streak: 'Jours de suite',
  bestStreak: 'Meilleure série',
  inARow: (days) => `${count(days, 'jour', 'jours')} de suite`,
  par: (par) => `Par ${par}`,
  againstPar: (over) =>
    over === 0 ? 'Dans le par' : `${Math.abs(over)} ${over < 0 ? 'sous le' : 'au-dessus du'} par`,
  aboutPar:
    'Le par est le nombre d’erreurs de l’ordinateur sur le même mot. Un joker compte comme une erreur.',
  nextIn: (time) => `Prochain mot dans ${time}`,
  isReady: 'Le mot du jour vous attend.',
  playToday: 'Jouer le mot du jour',
  playPast: 'Jouer ce jour',
  goOn: 'Finir ce mot',
  finishFirst: (date) => `Finir d’abord le ${date}`,
  notForStreak: 'Les jours passés ne comptent pas dans la série.',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  spread: 'Erreurs par mot',
  lost: 'Perdu',
  wonWith: (misses) => `Gagné avec ${count(misses, 'erreur', 'erreurs')}`,
  playedLater: 'Joué plus tard',
  parOrBetter: 'Par ou mieux',
  notPlayed: 'Pas joué',
  begun: 'Commencé',
  noResult: 'Aucun résultat',
}
