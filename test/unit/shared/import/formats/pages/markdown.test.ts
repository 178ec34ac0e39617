import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { parseMarkdown } from '../../../../../../shared/import/formats/pages/markdown'
import { blocksIn, shown } from './shown'

const blocks = (text: string) => blocksIn(parseMarkdown(text, { name: 'words.md' }))

describe('Markdown', () => {
  it.each<[string, string, string[]]>([
    [
      'headings',
      '# Pets\ncat\n\nFarm\n----\ncow',
      ['1 Pets {heading=1}', '2 cat', '4 Farm {afterGap heading=2}', '6 cow'],
    ],
    ['dashes under a list', 'cat\ndog\n---\ncow', ['1 cat', '2 dog', '4 cow']],
    [
      'nested lists',
      '- cat\n  - a pet\n- dog\n  barks',
      ['1 cat {item}', '2 a pet {indent=1 item}', '3 dog {item}', '4 barks {afterBreak indent=1}'],
    ],
    ['a row of bullets', `${'- '.repeat(5000)}cat`, ['1 cat {item}']],
    ['tasks', '- [ ] cat\n\n- [x] dog', ['1 cat {item}', '3 dog {afterGap item}']],
    ['tabs in items', '1.\tcat\tchat\r\n2. dog\tchien', ['1 cat\tchat {item}', '2 dog\tchien {item}']],
    [
      'open tables',
      '| a | b\n|---|---\n| **le** vent | wind<br>gale | x \\| y',
      ['1 [a|b] {header}', '3 [le vent|wind\ngale|x | y]'],
    ],
    [
      'a rule of the wrong width',
      'Pets\n|a|b|\n|-|\n|cat|chat|',
      ['1 Pets', '2 [a|b] {header}', '4 [cat|chat]'],
    ],
    ['fenced code', '```text\n*cat*\n\ndog\n```', ['2 *cat*', '4 dog {afterGap}']],
    ['definition lists', 'la neige\n: snow', ['1 la neige', '2 : snow']],
    [
      'inline marks',
      '[cat](a.html) &amp; `dog`[^1] ![x](y.png)\n**Pets**\n_Learn these_\nName: ____',
      ['1 cat & dog', '2 Pets {bold}', '3 Learn these {italic}', '4 Name: ____'],
    ],
    [
      'bold terms',
      '**cat** a pet\n**dog** (n.) a friend\n**cow**: moos\n**hen: **lays\n**c**at\n**der** Hund - dog',
      ['1 cat\ta pet', '2 dog (n.)\ta friend', '3 cow: moos', '4 hen: lays', '5 cat', '6 der Hund - dog'],
    ],
    [
      'settings',
      '---\ntitle: "Pets"\ntags:\n  - a\nlives: 5\n---\n# language: fr\nchat',
      ['2 # title: Pets', '5 # lives: 5', '7 # language: fr', '8 chat'],
    ],
    ['a list between rules', '---\ncat: chat\ndog: chien\n---\n', ['2 cat: chat', '3 dog: chien']],
    [
      'HTML tables',
      'Pets\n\n<table>\n<tr><td>cat<td>chat\n\n<tr><td>dog<td>chien\n</table>\n\ncow',
      ['1 Pets', '4 [cat|chat]', '6 [dog|chien] {afterGap}', '9 cow {afterGap}'],
    ],
    [
      'no style sheet',
      '<p>cat</p>\n<style>\np { color: red }\n\ntd {\n  padding: 8px;\n}\n</style>\n\ncow',
      ['1 cat', '10 cow {afterGap}'],
    ],
    ['lines after a tag', '<details>\ncat\ndog\n</details>', ['2 cat', '3 dog']],
    ['words in brackets', '[cat]: chat\n[site]: https://example.org', ['1 [cat]: chat']],
  ])('reads %s', (_, text, expected) => {
    expect(blocks(text).map((block) => `${block.line} ${shown(block)}`)).toEqual(expected)
  })

  it('gives every word once, with the line that it is on', () => {
    const starts = [
      '',
      '- ',
      '  - ',
      '    ',
      '1. ',
      '> ',
      '> - ',
      '## ',
      '  ',
      '\t- ',
      '- [ ] ',
      ': ',
      '| a | ',
    ]
    const line = fc.oneof(
      fc.constantFrom(...starts).map((start) => `${start}@`),
      fc.constantFrom('', '', '---', '|-|-|', '>'),
    )
    fc.assert(
      fc.property(fc.array(line, { maxLength: 12 }), (shapes) => {
        const lines = ['top', ...shapes].map((shape, index) => shape.replace('@', `w${index + 1}`))
        const found = blocks(lines.join('\n')).flatMap(({ line, cells }) =>
          (cells.join().match(/w\d+/g) ?? []).map((word) => `${word} on w${line}`),
        )
        expect(found).toEqual((lines.join().match(/w\d+/g) ?? []).map((word) => `${word} on ${word}`))
      }),
      { numRuns: 1000 },
    )
  })
})
