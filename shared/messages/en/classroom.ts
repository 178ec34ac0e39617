import { counter } from '../plural'

const count = counter('en')

/** Setting up a match, and what is said to teams. */
export const classroom = {
  list: 'List',
  sectionsOf: (title: string) => `Sections of ${title}`,
  tickAll: 'Tick all',
  tickNone: 'Tick none',
  allWords: 'All the words',
  membersOf: (team: string) => `Members of ${team}`,
  dealClass: 'Class to deal',
  everyone: 'All the players',
  deal: 'Deal into teams',
  clearMembers: 'Clear the members',
  solvedBy: (team: string) => `Solved by ${team}!`,
  solved: 'Solved!',
  unsolved: 'Not this time!',
  solvedWith: (incorrect: number) => `Found with ${count(incorrect, 'incorrect guess', 'incorrect guesses')}`,
  lastLife: 'A hint cannot take the last life.',
}

/** Saved mixes of lists. */
export const mixes = {
  title: 'Mixes',
  newMix: 'New mix',
  name: 'Name of the mix',
  lists: 'Lists',
  count: (lists: number) => count(lists, 'list', 'lists'),
  ticked: (lists: number) => `${count(lists, 'list', 'lists')} ticked`,
  save: 'Save the mix',
  delete: (name: string) => `Delete the mix ${name}`,
  problem: {
    'no-name': 'Give the mix a name.',
    'name-taken': 'Another mix has that name. Choose a different one.',
    'too-few': 'Tick at least two lists.',
  },
}

/** The teacher’s lock. */
export const lock = {
  title: 'Lock to lists',
  locked: 'Locked',
  about: 'Without the PIN, pupils can play only the ticked lists and choose who is playing.',
  noSecurity:
    'The lock keeps pupils on task. It is no security: anyone who can reach this computer’s files can remove it.',
  pin: 'PIN',
  newPin: 'New PIN (optional)',
  pinAgain: 'PIN again',
  lock: 'Lock',
  remove: 'Remove the lock',
  noLists: 'Tick at least one list.',
  badPin: (fewest: number, most: number) => `A PIN has ${fewest} to ${most} digits.`,
  differ: 'The two PINs differ. Type them again.',
  isOn: (lists: number) => `Locked to ${count(lists, 'list', 'lists')}.`,
  isOff: 'The lock is removed.',
  ask: 'This needs the teacher’s PIN',
  wrong: 'That is not the PIN.',
  goOn: 'Continue',
  forgot: 'Forgotten the PIN?',
  whereToClear:
    'The box that asks for it can show the data folder. Close Hangman and delete the folder “lock” there. Nothing else is lost.',
  howToClear:
    'Show the data folder, close Hangman, and delete the folder “lock” there. Lists, players and results stay.',
  showFolder: 'Show the data folder',
}
