import type { Messages } from '../messages'

/** The card that greets a new player. */
export const welcome: Messages['welcome'] = {
  title: 'Bienvenue\u00a0! Qui joue\u00a0?',
  names: {
    young: 'Un jeune lecteur',
    learner: 'Apprendre une langue',
    class: 'Une classe',
    games: 'Jeux de lettres',
    own: 'Ouvrir ma propre liste',
  },
  notes: {
    young: 'Des images, des minuscules et cinq mots à la fois',
    class: 'Pour deviner ensemble sur grand écran',
    games: 'Le jeu classique, avec sa potence',
    own: 'Un document, une feuille de calcul ou un fichier texte',
  },
  languageToLearn: 'Langue à apprendre',
  later: 'Vous pourrez tout changer plus tard. Échap pour passer.',
  moreLanguages: 'La bibliothèque a d’autres thèmes et d’autres langues.',
  otherLanguage: 'Choisir une autre langue',
  inTeams: 'Une classe peut aussi jouer en équipes.',
  setUpTeams: 'Former les équipes',
}
