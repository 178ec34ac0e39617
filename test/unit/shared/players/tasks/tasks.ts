import { guestWith, type Player } from '../../../../../shared/players/roster'
import type { Task } from '../../../../../shared/players/tasks/task'
import { START } from '../../results/events'

export const WORDS = { cat: 'It purrs', dog: 'It barks', horse: 'It neighs' }

/** Three words to learn and then be tested on, for class 3B, due on 8 March 2026. */
export const taskWith = (change: Partial<Task> = {}): Task => ({
  id: 'week1',
  setAt: START,
  changedAt: START,
  title: 'Pets',
  due: '2026-03-08',
  lists: [{ id: 'file-pets', title: 'Pets', language: 'en', accents: 'relaxed', sections: [] }],
  words: Object.entries(WORDS).map(([word, clue]) => ({ listId: 'file-pets', entry: { word, clue } })),
  learn: 'hangman',
  test: 'meaning',
  sittings: 1,
  marking: { accents: 'strict', capitals: false },
  mostWords: null,
  isForAll: false,
  className: '3B',
  pupilIds: [],
  easierIds: [],
  easier: { words: null, extraLives: 0 },
  retakeIds: [],
  isReceived: false,
  ...change,
})

/** A pupil whose id is their name in small letters. */
export const pupil = (name: string, className = '3B'): Player => ({
  ...guestWith(name.toLowerCase().replace(/[^a-z0-9]/g, '-')),
  name,
  className,
})
