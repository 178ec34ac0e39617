import { describe, expect, it } from 'vitest'
import { readNotation } from '../../../../shared/import/entries/notation'

describe('the notation of a word', () => {
  it.each<[string, string, string?, string[]?]>([
    ['bark (verb)', 'bark', 'verb'],
    ["l'école (f)", "l'école", 'f'],
    ['Tisch [m.]', 'Tisch', 'm.'],
    ['thought /θɔːt/', 'thought', '/θɔːt/'],
    ['What is it (now)?', 'What is it?', 'now'],
    ['der Turm, "-e (tower)', 'der Turm', '"-e, tower'],
    ["r Satz,'-e", 'r Satz', "'-e"],
    ['der Lehrer, -', 'der Lehrer'],
    ['rosa, rosae f.', 'rosa', 'f.', ['rosae']],
    ['le vélo / la bicyclette', 'le vélo', undefined, ['la bicyclette']],
    ['content(e)', 'content', undefined, ['contente']],
    ['neighbo(u)rly', 'neighborly', undefined, ['neighbourly']],
    ['étudiant·e', 'étudiant', undefined, ['étudiante']],
    ['(to) swim', 'swim', undefined, ['to swim']],
    ['alto/a', 'alto', undefined, ['alta']],
    ['to give/make a speech', 'to give a speech', undefined, ['to make a speech']],
    ['high tide/low tide', 'high tide', undefined, ['low tide']],
    ['go, went, gone', 'go', undefined, ['went', 'gone']],
    ['lesen, er liest, hat gelesen', 'lesen', undefined, ['er liest', 'hat gelesen']],
    ['[apple]', 'apple'],
    ['running.', 'running'],
    ['**bark** (verb)', 'bark', 'verb'],
    ['<b>bark</b>', 'bark'],
    ['AC/DC', 'AC/DC'],
    ['and/or', 'and/or'],
    ['"either/or (sic)"', 'either/or (sic)'],
    ['big, large', 'big, large'],
  ])('is understood in %s', (text, word, note, also) => {
    expect(readNotation(text, true)).toEqual({ word, note, also })
  })

  it.each([
    ['big, large', ['big', 'large']],
    ['kind; friendly', ['kind', 'friendly']],
    ['sich beeilen, sich sputen', ['sich beeilen', 'sich sputen']],
    ['wolf -> wolves', ['wolf', 'wolves']],
    ['yes, please', ['yes, please']],
    ['Easy come, easy go', ['Easy come, easy go']],
    ['Hello, how are you?', ['Hello, how are you?']],
    ['1,000 miles', ['1,000 miles']],
  ])('gives %s in a column of vocabulary the forms %j', (text, forms) => {
    const { word, also = [] } = readNotation(text, true, 'synonyms')
    expect([word, ...also]).toEqual(forms)
  })

  it.each(['go, went, gone', 'der Turm, -e', 'running.'])('leaves %s alone in our own format', (text) => {
    expect(readNotation(text, false)).toEqual({ word: text })
  })
})
