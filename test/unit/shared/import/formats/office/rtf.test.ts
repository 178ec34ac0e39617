import { describe, expect, it } from 'vitest'
import { linesOf, problemOf } from './files'

const FONTS = String.raw`{\fonttbl\f0\fcharset0 Helvetica;\f1\fcharset204 Arial;\f2\fcharset128 Mincho;\f3\fcharset2 Wingdings;\f4\fcharset77 Geneva;\f5 Plain;\f6\fcharset130 Johab;}`
const rtf = (body: string): Uint8Array =>
  Buffer.from(
    String.raw`{\rtf1\ansi\ansicpg1250\deff0${FONTS}{\colortbl;\red0;}{\*\generator Any;}${body}}` + '\0',
    'latin1',
  )

describe('a Rich Text file', () => {
  it.each<[string, string, string[]]>([
    [
      'the code page of each font',
      String.raw`\'9cuf {\f1\'ea\'ee\'f2} {\f2\'94\'4c\'95\\} {\f4\'8e} {\f5\'b3}`,
      ['œuf кот 猫表 é ł'],
    ],
    [
      'Unicode escapes and what stands in for them',
      String.raw`\u233?t\u233\'e9 {\uc2\u29483\'94\'4c} \uc0\u-10179 \u-9162 !`,
      ['été 猫 🐶!'],
    ],
    [
      'TextEdit’s paragraphs and line breaks',
      'a\\\nb\\uc0\\u8232 c\\\n\\\nd',
      ['a', 'b', 'c <afterBreak>', 'd <afterGap>'],
    ],
    ['TextEdit’s lists', '\\ls1\\ilvl0{\\listtext\t\\uc0\\u8226 \t}a\\\n\\pard b', ['a <item>', 'b']],
    [
      'TextEdit’s tables',
      String.raw`\itap1\trowd\cellx10\cellx900\pard\intbl\itap1 a\cell\pard\intbl\itap1 b\cell\lastrow\row\pard c`,
      ['a|b', 'c'],
    ],
    [
      'a header row',
      String.raw`\trowd\trhdr\cellx900\intbl a\cell\row\trowd\cellx900 b\cell\row`,
      ['a <header>', 'b'],
    ],
    [
      'Word’s arrows',
      String.raw`a{\field{\*\fldinst SYMBOL 224 \\f "Wingdings" \\s 12}{\fldrslt\f3}}b{\f3\'e8}c`,
      ['a→b→c'],
    ],
    ['a link', String.raw`{\field{\*\fldinst{HYPERLINK "x"}}{\fldrslt cat}}s`, ['cats']],
    ['hidden and deleted text', String.raw`a{\v b\par}{\deleted c}\v d\v0 e`, ['ae']],
    ['special characters', String.raw`l\rquote eau\tab\endash\_\-\{\}`, ['l’eau\t–-{}']],
    ['bold that ends', String.raw`\b a\par\b0 b\par\i\plain c`, ['a <bold>', 'b', 'c']],
    ['around pictures', String.raw`a{\pict\bin2 }{}{\*\shppict{\pict 0a0b}}b`, ['ab']],
  ])('reads %s', async (_, body, lines) => {
    expect(await linesOf(rtf(body))).toEqual(lines)
  })

  it('refuses text in a code page that cannot be decoded', async () => {
    expect(await problemOf(rtf(String.raw`\f6\'88\'61`))).toEqual({ code: 'foreign', kind: 'document' })
  })
})

it('joins a dropped capital to its word', async () => {
  const body = String.raw`\pard\dropcapli3\dropcapt1 H\par\pard arvest\par wheat`
  expect(await linesOf(rtf(body))).toEqual(['Harvest', 'wheat'])
})
