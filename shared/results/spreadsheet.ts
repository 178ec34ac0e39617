import Papa from 'papaparse'
import { parseLanguageTag } from '../letters/languages'

const BYTE_ORDER_MARK = '\ufeff'
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/

const setOf = (names: string): ReadonlySet<string> => new Set(names.split(/\s+/))

/**
 * The languages that write decimals with a comma, from CLDR 48. `Intl` cannot be asked: Electron's has no data for
 * Icelandic, Macedonian, Basque and others, and would answer for English.
 */
const COMMA_LANGUAGES =
  setOf(`af agq ast az bas be bg blo br bs bua ca cs cv da de dsb dua dyo el eo es et eu ewo
  ff fi fo fr fur fy gl hr hsb hu hy ia id ie is it jgo jv ka kab kea kgp kk kkj kl ksf ksh ku ky lb lij lmo ln lo
  lt lu lv mgh mk mua nb nds nl nmg nn nnh no oc os pl pms prg ps pt rm rn ro ru rw sah sc scn se seh sg shi sk sl
  smn sq sr su sv szl tg tk tok tr tt tzm uk uz vec vi vmw wae wo yav yrl zgh`)

/** The regions that write them otherwise than the rest of their language does. */
const OTHER_WAY = setOf(`ar-DZ ar-LB ar-LY ar-MA ar-MR ar-TN de-CH de-LI it-CH ms-BN ms-ID qu-BO sw-CD
  en-150 en-AT en-BE en-CZ en-DE en-DK en-EE en-ES en-FI en-FR en-GE en-HU en-ID en-IT en-LT en-LV en-NL en-NO en-PL
  en-PT en-RO en-SE en-SI en-SK en-UA en-ZA
  es-419 es-BR es-BZ es-CU es-DO es-GT es-HN es-MX es-NI es-PA es-PE es-PR es-SV es-US`)

/** Here a spreadsheet parts cells with semicolons even where decimals have a point. */
const SEMICOLON_COUNTRIES = setOf('CH LI')

/** A system may name its region in the POSIX way, as `de_DE.UTF-8@euro` or `C`. */
function marksIn(locale: string): { decimal: string; separator: string } {
  const { language, region = '' } = new Intl.Locale(parseLanguageTag(locale.replace(/[.@].*/, '')) ?? 'en')
  const hasComma = COMMA_LANGUAGES.has(language) !== OTHER_WAY.has(`${language}-${region}`)
  return { decimal: hasComma ? ',' : '.', separator: hasComma || SEMICOLON_COUNTRIES.has(region) ? ';' : ',' }
}

/**
 * Rows as CSV for a spreadsheet in this locale, with its separator and its decimal mark, and the byte-order mark that
 * Excel needs to read UTF-8. Text that could be taken for a formula gets a leading apostrophe.
 */
export function makeCsv(rows: readonly (readonly (string | number)[])[], locale: string): string {
  const { decimal, separator } = marksIn(locale)
  const cellOf = (value: string | number): string =>
    typeof value === 'number' ? String(value).replace('.', decimal) : value.replace(FORMULA, "'$&")
  const cells = rows.map((row) => row.map(cellOf))
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { delimiter: separator })}\r\n`
}
