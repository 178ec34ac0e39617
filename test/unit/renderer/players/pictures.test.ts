import { expect, it } from 'vitest'
import { PICTURES } from '../../../../renderer/players/welcome/pictures/pictures'
import { graphemesOf } from '../../../../shared/letters/graphemes'
import { loadMessages } from '../../../../shared/locales/messages'
import { INTERFACE_LANGUAGES } from '../../../../shared/players/settings'

const words = Object.values(PICTURES).flatMap(({ word }) => word ?? [])

it.each(INTERFACE_LANGUAGES)(
  'has a letter for each place in the welcome pictures in %s',
  async (language) => {
    const { pictured } = (await loadMessages(language)).welcome
    expect(Object.fromEntries(words.map(({ name, places }) => [name, places.length]))).toEqual(
      Object.fromEntries(Object.entries(pictured).map(([name, text]) => [name, graphemesOf(text).length])),
    )
  },
)
