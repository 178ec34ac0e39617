import type { Reason, Role } from '../../wordfile/verdict'
import type { Doubt } from '../../wordfile/word-list'

/** What became of a line, and why. */
export const verdicts = {
  role: {
    word: 'Word',
    clue: 'Clue',
    title: 'Title',
    section: 'Section',
    header: 'Header',
    instruction: 'Instruction',
    skipped: 'Skipped',
  } satisfies Record<Role, string>,
  reason: {
    'no-letters': 'no letters to guess',
    duplicate: 'already in the list',
    'too-long': 'longer than 200 characters',
    'no-word': 'a clue without a word',
    'bad-setting': 'a setting that is not understood',
    corrected: 'your choice',
    setting: 'a setting',
    remark: 'a remark',
    hidden: 'hidden in the file',
    margin: 'in the margin of the page',
    heading: 'a heading',
    'names-columns': 'names the columns',
    'blank-to-fill': 'a blank to fill in',
    label: 'names the words below',
    'above-list': 'stands above the list',
    'below-list': 'stands below the list',
    sentence: 'a sentence among words',
    'follows-word': 'belongs to the word above',
    wrapped: 'goes on from the line above',
    'another-meaning': 'another meaning of an earlier word',
    'other-section': 'in a section that is not chosen',
    'unlike-list': 'unlike the rest of the list',
    'in-list': 'like the rest of the list',
  } satisfies Record<Reason, string>,
  doubt: {
    encoding: 'The encoding is a guess. Check that accented letters look right.',
    separator: 'It is not clear what separates words from clues. Check the separator.',
    columns: 'It is not clear which column holds the words. Check the columns.',
    sheet: 'The sheets are not alike. Check that all of them hold words to play.',
    lines: 'Some lines may or may not be words. Check those that are marked.',
    'many-skipped': 'Many lines were skipped.',
    prose: 'This looks more like running text than a list.',
  } satisfies Record<Doubt, string>,
}
