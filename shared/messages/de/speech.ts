import type { Messages } from '../shape'

export const speech: Messages['speech'] = {
  setting: 'Wörter vorlesen',
  speeds: { normal: 'An', slow: 'Langsam', off: 'Aus' },
  hearWord: 'Wort anhören',
  hearClue: 'Hinweis anhören',
  noVoice: (language) => `Dieser Computer hat keine Stimme für ${language}.`,
  noLanguage:
    'Die Sprache dieser Liste ist unbekannt, darum wird sie nicht vorgelesen. Bearbeite die Liste und wähle eine.',
  addVoice: {
    windows:
      'Füge eine unter Einstellungen > Zeit und Sprache > Spracherkennung > Stimmen hinzufügen hinzu und starte das Spiel neu.',
    mac: 'Füge eine unter Systemeinstellungen > Bedienungshilfen > Gesprochene Inhalte > Systemstimme hinzu und starte das Spiel neu.',
    linux:
      'Installiere speech-dispatcher und espeak-ng oder eine Stimme für diese Sprache und starte das Spiel neu.',
  },
}
