import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { DiskMedia } from '../../../../../electron/lists/disk/read-medium'
import { newFolder } from '../../storage/data-folder'

it.each(['link.jpg', 'link.jpg/outside.jpg'])(
  'follows no link out of a folder of pictures: %s',
  async (medium) => {
    const path = newFolder()
    const outside = newFolder()
    writeFileSync(join(outside, 'outside.jpg'), 'outside')
    symlinkSync(outside, join(path, 'link.jpg'), 'junction')
    expect(await new DiskMedia().read({ path, stamp: '1', medium })).toMatchObject({
      problem: { code: 'not-found' },
    })
  },
)
