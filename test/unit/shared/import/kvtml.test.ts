import { expect, it } from 'vitest'
import { columnsIn, opened, problemOf, rowsIn, rowsOf } from './opening'

const entry = (id: number, word: string, more = '') =>
  `<entry id="${id}">${more}<translation id="0"><text>${word}</text></translation></entry>`

const VERSION_2 = `
<?xml version="1.0"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd" [<!ENTITY more "never expanded">]>
<kvtml version="2.0"><information><title>Comida</title></information>
<identifiers><identifier id="0"><locale>es_MX</locale></identifier><identifier id="1"><name>French</name></identifier></identifiers>
<entries>
<entry><translation id="1"><text>pain</text></translation><translation id="0"><text>pan</text></translation></entry>
<entry><translation id="0"><text>sal</text><comment>blanca &more;</comment></translation><translation id="1"><text>sel</text></translation></entry>
<entry><translation id="1"><text>th&eacute; &amp; <![CDATA[<eau>]]></text></translation></entry>
</entries></kvtml>`

it('puts the comment before the translation, and expands no entity of its own', async () => {
  const read = await opened(VERSION_2, 'words')
  expect(rowsIn(read)).toEqual([
    'pan | pain | pain',
    'sal | blanca &more; | sel',
    ' | thé & <eau> | thé & <eau>',
  ])
  expect(Array.from(read.blocks, ({ line }) => line)).toEqual([7, 8, 9])
  expect([read.title, columnsIn(read)]).toEqual(['Comida', [{ language: 'es-MX' }, {}, { language: 'fr' }]])
})

it('names parts after lessons, and hides what is deactivated', async () => {
  const text = `<kvtml version="2.0"><entries>
    ${entry(4, 'cat')}${entry(7, 'owl')}${entry(8, 'oak', '<deactivated>true</deactivated>')}</entries>
    <lessons><container><name>Animals</name><container><name>Birds</name><entry id="7"/></container>
    <entry id="4"/></container></lessons>
    <wordtypes><container><name>Noun</name><entry id="8"/></container></wordtypes></kvtml>`
  expect(await rowsOf(text, 'a.kvtml')).toEqual(['Animals: cat', 'Animals › Birds: owl', '(oak)'])
})

it('reads version 1 with its lessons, and without conjugations', async () => {
  const text = `<?xml version="1.0"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml title="Zwierzęta">
    <lesson><desc no="1">Farma</desc><desc no="2">Dom</desc></lesson><article><e l="pl"><md>x</md></e></article>
    <e m="1"><o l="pl">koń<conjugation><t n="a">x</t></conjugation></o><t l="en">horse</t><t l="de">Pferd</t></e>
    <e m="2"><o>kot</o><t>cat</t></e></kvtml>`
  const read = await opened(text, 'a.kvtml')
  expect(rowsIn(read)).toEqual(['Farma: koń | horse | Pferd', 'Dom: kot | cat'])
  expect([read.title, columnsIn(read)?.map(({ language }) => language)]).toEqual([
    'Zwierzęta',
    ['pl', 'en', 'de'],
  ])
})

it.each([
  ['sr@latin', 'sr-Latn'],
  ['sr@ijekavianlatin', 'sr-Latn'],
  ['sr@ijekavian', 'sr'],
  ['ca@valencia', 'ca'],
])('takes the locale %s for %s', async (locale, language) => {
  const text = `<kvtml><identifiers><identifier id="0"><locale>${locale}</locale></identifier></identifiers>
    <entries>${entry(0, 'pas')}</entries></kvtml>`
  expect(columnsIn(await opened(text, 'a.kvtml'))).toEqual([{ language }])
})

it('names the line of broken XML', async () => {
  expect(await problemOf('<kvtml>\r\n<e>\r\n<o>cat</e>\r\n</kvtml>', 'a')).toEqual({
    code: 'broken-xml',
    line: 3,
  })
})
