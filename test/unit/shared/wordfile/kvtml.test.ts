import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { readBytes, shown } from './reading'

const VERSION_2 = `
<?xml version="1.0"?>
<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd" [<!ENTITY more "never expanded">]>
<kvtml version="2.0"><information><title>Comida</title></information>
<identifiers><identifier id="0"><locale>es_MX</locale></identifier><identifier id="1"><name>French</name></identifier></identifiers>
<entries>
<entry><translation id="1"><text>pain</text></translation><translation id="0"><text>pan</text></translation></entry>
<entry><translation id="0"><text>sal</text><comment>blanca &more;</comment></translation><translation id="1"><text>sel</text></translation></entry>
<entry><translation id="1"><text>eau</text></translation></entry>
</entries></kvtml>`

describe('KVTML', () => {
  it('takes the comment as the clue, or else the translation, and expands no entity', async () => {
    const list = await readBytes(Buffer.from(VERSION_2))
    expect(shown(list)).toEqual(['pan → pain', 'sal → blanca &more;'])
    expect(list).toMatchObject({
      title: 'Comida',
      language: 'es-MX',
      skipped: [{ line: 9, reason: 'no-word' }],
    })
  })

  it('plays the translations in their own language', async () => {
    const list = await readBytes(Buffer.from(VERSION_2), 'a.kvtml', { wordColumn: 2, clueColumn: 0 })
    expect([shown(list), list.language]).toEqual([['pain → pan', 'sel → sal', 'eau'], 'fr'])
  })

  it('reads version 1 in the code page that it declares', async () => {
    const text = `<?xml version="1.0" encoding="windows-1250"?><!DOCTYPE kvtml SYSTEM "kvoctrain.dtd">
      <kvtml title="Zwierzęta"><e><o l="pl" r="ma grzywę">koń<conjugation>x</conjugation></o><t>horse</t></e><e><o>kot</o><t>cat</t></e></kvtml>`
    const list = await readBytes(iconv.encode(text, 'windows-1250'))
    expect(shown(list)).toEqual(['koń → ma grzywę', 'kot → cat'])
    expect(list).toMatchObject({ title: 'Zwierzęta', language: 'pl', encoding: 'windows-1250', doubts: [] })
  })
})
