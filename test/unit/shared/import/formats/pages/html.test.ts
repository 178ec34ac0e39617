import { describe, expect, it } from 'vitest'
import { parseHtml } from '../../../../../../shared/import/formats/pages/html'
import { blocksIn, shown } from './shown'

const blocks = (html: string) => blocksIn(parseHtml(html, { name: 'words.html' }))

describe('HTML', () => {
  it.each<[string, string, string[]]>([
    [
      'text and entities',
      '<title>x</title><script>y</script><h2>Pets</h2><p>c&oelig;ur\n <i>de</i> lion',
      ['Pets {heading=2}', 'cœur de lion'],
    ],
    [
      'lists',
      '<ol><li><p>cat<ul><li>a pet</ul><li>dog<br>barks</ol>',
      ['cat {item}', 'a pet {indent=1 item}', 'dog {item}', 'barks {afterBreak indent=1}'],
    ],
    [
      'breaks',
      'cat<br>dog<br><br>cow<p>&nbsp;</p><p>hen',
      ['cat', 'dog {afterBreak}', 'cow {afterGap}', 'hen {afterGap}'],
    ],
    [
      'a page from LibreOffice',
      '<div title="header">School</div><p>cat\t\tchat',
      ['School {margin}', 'cat\tchat'],
    ],
    ['preformatted text', '<pre>cat\tchat\ndog   chien</pre>', ['cat\tchat', 'dog   chien']],
    [
      'spans of cells',
      '<table><tr><th>Topic<th>Word<tr><th colspan=2>Unit 1<tr><td rowspan=2>pets<td>cat<tr><td><p>dog<p>hound</table>',
      ['[Topic|Word] {header}', '[Unit 1|] {heading=6}', '[pets|cat]', '[pets|dog\nhound]'],
    ],
    [
      'rows without a table',
      '<tr><td>cat</td><td>chat</td></tr><tr><td>dog</td><td></td></tr>',
      ['[cat|chat]', '[dog|]'],
    ],
    [
      'layout tables',
      '<table><tr><td>Home<td><h1>Pets</h1><table><tr><td>cat<td>chat</table></table>',
      ['Home', 'Pets {heading=1}', '[cat|chat]'],
    ],
    [
      'lines side by side',
      '<table><tr><td>a<br>b<br>c<br>d<td>e<br>f<br>g<br>h</table>',
      ['[a|e]', '[b|f]', '[c|g]', '[d|h]'],
    ],
    [
      'definition lists',
      '<dl><dt>cat<dd>a pet<dd>a whip<div><dt>dog</dt><dd>barks</dd></div></dl>',
      ['[cat|a pet\na whip]', '[dog|barks]'],
    ],
    [
      'hidden text',
      '<p>cat<span hidden>7</span> <button>Play</button><p style="display: none">dog',
      ['cat', 'dog {hidden}'],
    ],
    [
      'ruby',
      '<p><ruby>食<rp>(</rp><rt>た</rt><rp>)</rp></ruby>べる - eat<p><ruby>学<rt>がく</rt>生<rt>せい</rt></ruby>',
      ['食べる (たべる) - eat', '学生 (がくせい)'],
    ],
    [
      'margins',
      '<nav>Home</nav><article><header>Pets</header>cat</article><footer>Legal</footer>',
      ['Home {margin}', 'Pets', 'cat', 'Legal {margin}'],
    ],
    ['all outside the main part as margin', '<div>Log in</div><main>cat</main>', ['Log in {margin}', 'cat']],
    [
      'terms',
      '<p><b>cat</b> a pet<p><span>dog</span><span class="meaning">a friend</span>',
      ['cat\ta pet', 'dog\ta friend'],
    ],
    [
      'a paste from Word',
      `<p class=MsoTitle>Pets<o:p></o:p></p><p style='mso-list:l0 level2 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>a.<span>&nbsp; </span></span><![endif]>cat<span style='mso-tab-count:1'>&nbsp; </span>chat</p>`,
      ['Pets {heading=0}', 'cat\tchat {indent=1 item}'],
    ],
    [
      'a paste from Google Docs',
      '<b style="font-weight:normal"><p><span style="font-weight:700">Pets</span></p><p><span style="white-space:pre-wrap">cat\tchat</span></p></b>',
      ['Pets {bold}', 'cat\tchat'],
    ],
    [
      'a paste from Excel',
      '<style>td{color:black}\n.xl65\n{font-weight:700;}</style><table><tr><td class=xl65>Word<td class=xl65>Clue<tr><td>cat<td>pet</table>',
      ['[Word|Clue] {bold}', '[cat|pet]'],
    ],
  ])('reads %s', (_, html, expected) => {
    expect(blocks(html).map(shown)).toEqual(expected)
  })

  it('gives each table a part of its own, and numbers blocks by their place', () => {
    const read = blocks('a<table><tr><td>b<td>c<tr><td>d<td>e</table><table><tr><td>f<td>g</table>')
    expect(read.map((block) => block.line)).toEqual([1, 2, 3, 4])
    expect(new Set(read.map((block) => block.part)).size).toBe(3)
  })

  it('reads a page whose tags are never closed', () => {
    expect(blocks('<font>cat<br>'.repeat(10_000))).toHaveLength(10_000)
  })
})
