/** The card that greets a new player. */
export const welcome = {
  title: 'Welcome! Who is playing?',
  names: {
    young: 'A young reader',
    learner: 'Learning a language',
    class: 'A class',
    games: 'Word games',
    own: 'Open my own list',
  },
  notes: {
    young: 'Pictures, small letters and five words at a time',
    class: 'Guess together on a big screen',
    games: 'The classic game, with its gallows',
    own: 'A document, a spreadsheet or a text file',
  },
  languageToLearn: 'Language to learn',
  later: 'You can change all of this later. Esc skips it.',
  moreLanguages: 'The library has more topics and languages.',
  otherLanguage: 'Choose another language',
  inTeams: 'A class can also play in teams.',
  setUpTeams: 'Set up teams',
}
