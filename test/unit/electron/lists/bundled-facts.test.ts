import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { describeBundled } from '../../../../electron/lists/describe-bundled'
import { launch, newFolder } from '../storage/data-folder'
import { testedAt } from '../../shared/results/events'

const PETS = '# format: hangman\n# title: Pets\n# language: en\n# section: A\ncat | 🐱\n# section: B\ndog\n'

async function withPets() {
  const bundled = newFolder()
  mkdirSync(join(bundled, 'en'))
  writeFileSync(join(bundled, 'en', 'pets.txt'), PETS)
  return { bundled, ...launch(newFolder(), bundled, await describeBundled(bundled)) }
}

it('shows a bundled list unread, just as reading it would', async () => {
  const { bundled, importer, catalogue } = await withPets()
  const read = vi.spyOn(importer, 'read')
  expect(await catalogue.open()).toEqual(await launch(newFolder(), bundled).catalogue.open())
  expect(read).not.toHaveBeenCalled()
})

it('reads a bundled list once a word of its language has been met, or its sections are chosen', async () => {
  const played = await withPets()
  await played.storage.player().log.add([testedAt(1, { listId: 'file-other' })])
  expect((await played.catalogue.open()).bundled).toMatchObject([{ contents: { count: 2, known: 1 } }])
  const narrowed = await withPets()
  narrowed.registry.setChoices('bundled-pets', { sections: ['B'] })
  expect((await narrowed.catalogue.open()).bundled).toMatchObject([{ contents: { count: 1 } }])
})
