import type { Messages } from '../shape'

export const speech: Messages['speech'] = {
  setting: 'Mots lus à voix haute',
  speeds: { normal: 'Oui', slow: 'Lentement', off: 'Non' },
  hearWord: 'Écouter le mot',
  hearClue: 'Écouter l’indice',
  noVoice: (language) => `Cet ordinateur n’a pas de voix en ${language}.`,
  noLanguage:
    'La langue de cette liste est inconnue, elle ne peut donc pas être lue. Modifiez la liste pour en choisir une.',
  addVoice: {
    windows:
      'Ajoutez-en une dans Paramètres > Heure et langue > Voix > Ajouter des voix, puis relancez le jeu.',
    mac: 'Ajoutez-en une dans Réglages Système > Accessibilité > Contenu énoncé > Voix système, puis relancez le jeu.',
    linux: 'Installez speech-dispatcher et espeak-ng, ou une voix pour cette langue, puis relancez le jeu.',
  },
}
