/** Spoken words, and how to add a voice. */
export const speech = {
  setting: 'Spoken words',
  speeds: { normal: 'On', slow: 'Slow', off: 'Off' },
  hearWord: 'Hear the word',
  hearClue: 'Hear the clue',
  noVoice: (language: string) => `This computer has no voice for ${language}.`,
  noLanguage: 'The language of this list is not known, so it cannot be spoken. Edit the list to choose one.',
  addVoice: {
    windows: 'Add one in Settings > Time & language > Speech > Add voices, then start Hangman again.',
    mac: 'Add one in System Settings > Accessibility > Spoken Content > System voice, then start Hangman again.',
    linux: 'Install speech-dispatcher and espeak-ng, or a voice for this language, then start Hangman again.',
  },
}
