import { expect, it } from 'vitest'
import { readFolder, wordOfName } from '../../../../../shared/import/formats/folder'
import { MOST_MEDIUM_BYTES } from '../../../../../shared/import/media/medium'
import { listOnceOpen } from '../../../../../shared/import/parse'
import { withAllEntries, type ReadChoices } from '../../../../../shared/import/word-list'

it.each([
  ['01_ice-cream.jpg', 'ice cream'],
  ['3. polar bear (1).JPG', 'polar bear'],
  ['t-shirt.png', 't-shirt'],
  ['a merry-go-round.png', 'a merry-go-round'],
  ['fire_engine - Copy.jpg.jpg', 'fire engine'],
  ['cat-2083492_640.jpg', 'cat'],
  ['e\u0301cole2.mp3', 'école'],
  ['猫.jpg', '猫'],
  ['photo.jpg', 'photo'],
  ['pronunciation_fr_chat.mp3', 'chat'],
])('takes %s for "%s"', (name, word) => expect(wordOfName(name)).toBe(word))

it.each([
  'IMG_2041.jpg',
  'DSC01234.JPG',
  'PXL_20240301_101500123.jpg',
  '20240301_101500.jpg',
  'Screenshot 2024-03-01 at 10.15.00.png',
  'WhatsApp Image 2024-03-01 at 10.15.00.jpeg',
  'images (3).jpeg',
  'New Recording 7.m4a',
  '5797a339206d7d7d.mp3',
  '7.png',
])('finds no word in %s', (name) => expect(wordOfName(name)).toBeUndefined())

async function listOf(choices: ReadChoices) {
  const names = ['cat.jpg', 'Cat.mp3', 'dog.heic', 'dog.jpg', 'hen.HEIC', 'IMG_2041.jpg', 'pig.png']
  const files = names.map((name) => ({ name, size: name === 'pig.png' ? MOST_MEDIUM_BYTES + 1 : 1 }))
  const opening = Promise.resolve(readFolder('Farm 1.2', files))
  return listOnceOpen(opening, { name: 'Farm 1.2', choices }).then(withAllEntries)
}

it('is a list named by its files, which asks for a missing word and says what is left out', async () => {
  const named = [
    { word: 'cat', picture: 'cat.jpg', sound: 'Cat.mp3' },
    { word: 'dog', picture: 'dog.jpg' },
    { word: 'hen' },
  ]
  const leftOut = [
    { reason: 'heic', words: ['hen'] },
    { reason: 'too-large', words: ['pig'] },
  ]
  expect(await listOf({})).toMatchObject({
    value: {
      title: 'Farm 1.2',
      entries: [...named, { word: 'pig' }],
      doubts: ['left-out', 'unnamed'],
      leftOut,
    },
  })
  expect(await listOf({ corrections: [{ text: 'IMG_2041', play: true, word: 'horse' }] })).toMatchObject({
    value: {
      entries: [...named, { word: 'horse', picture: 'IMG_2041.jpg' }, { word: 'pig' }],
      doubts: ['left-out'],
    },
  })
})
