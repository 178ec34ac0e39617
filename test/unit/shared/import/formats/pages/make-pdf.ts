/** A text, where it begins in points from the top left, its size, its font and how far it is turned. */
export type Placed = [
  text: string,
  x: number,
  y: number,
  size?: number,
  font?: 'Plain' | 'Bold' | 'Mapped',
  degrees?: number,
]

const HEIGHT = 842
const simple = (name: string) => `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`
const MAPPED =
  '<</Type/Font/Subtype/Type0/BaseFont/Ryumin/Encoding/90ms-RKSJ-H/DescendantFonts[<</Subtype/CIDFontType0' +
  '/BaseFont/Ryumin/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor<</FontName/Ryumin>>>>]>>'
const FONTS = `<</Font<</Plain${simple('Helvetica')}/Bold${simple('Helvetica-Bold')}/Mapped${MAPPED}>>>>`
const SCAN = 'q 595 0 0 842 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G /F /AHx ID 00ff00ff> EI Q'

function drawing([text, x, y, size = 12, font = 'Plain', degrees = 0]: Placed): string {
  const cos = Math.cos((degrees * Math.PI) / 180)
  const sin = Math.sin((degrees * Math.PI) / 180)
  const matrix = [cos, sin, -sin, cos, x, HEIGHT - y].map((value) => value.toFixed(4)).join(' ')
  return `BT /${font} ${size} Tf ${matrix} Tm <${Buffer.from(text, 'latin1').toString('hex')}> Tj ET`
}

/** A PDF of A4 pages, each of which draws its texts in the order given, or is a picture. */
export function makePdf(...pages: (Placed[] | 'scan')[]): Uint8Array {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + 2 * at} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, at) => {
      const content = page === 'scan' ? SCAN : page.map(drawing).join('\n')
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 ${HEIGHT}]/Resources${FONTS}/Contents ${4 + 2 * at} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ]
    }),
  ]
  let file = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${at + 1} 0 obj\n${object}\nendobj\n`
  })
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`
  return Buffer.from(file + table + trailer, 'latin1')
}
