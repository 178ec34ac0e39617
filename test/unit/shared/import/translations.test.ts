import { expect, it } from 'vitest'
import { parseWordFile } from '../../../../shared/import/parse'
import { packList } from '../../../../shared/lists/packed-list'
import { wholeList } from '../../../../shared/print/words'

it.each([
  ['a header names the language', 'French\tEnglish\nle lion\tthe lion', 'the lion'],
  [
    'the clues show it',
    'le lion | the lion\nle chien | the dog\nle cheval | the horse\nla vache | the cow',
    'the lion',
  ],
  [
    'they are in its own language',
    'lion | a lion cub\nhorse | a fast animal\nwheat | a tall grass',
    'a ____ cub',
  ],
])('gives a sheet the right clue where %s', async (_, text, clue) => {
  const read = await parseWordFile(new TextEncoder().encode(text), { name: 'words.txt' })
  expect(read.ok && wholeList(packList(read.value)).at(0)?.clue).toBe(clue)
})
