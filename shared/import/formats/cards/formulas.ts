/** Anki's three kinds of LaTeX, and MathJax in a line or by itself. */
const FORMULA = /\[(latex|\$\$?)\]([^]{0,2000}?)\[\/\1\]|\\\(([^]{0,2000}?)\\\)|\\\[([^]{0,2000}?)\\\]/gi

const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho varsigma sigma tau upsilon phi chi psi omega'

// prettier-ignore
const SIGNS: ReadonlyMap<string, string> = new Map([
  ...GREEK.split(' ').flatMap((name, at): [string, string][] => {
    const letter = String.fromCharCode('α'.charCodeAt(0) + at)
    return [[name, letter], [name.charAt(0).toUpperCase() + name.slice(1), letter.toUpperCase()]]
  }),
  ...Object.entries({
    times: '×', cdot: '·', div: '÷', pm: '±', le: '≤', leq: '≤', ge: '≥', geq: '≥', ne: '≠', neq: '≠', approx: '≈',
    infty: '∞', sqrt: '√', sum: '∑', int: '∫', partial: '∂', in: '∈', cup: '∪', cap: '∩', to: '→', rightarrow: '→',
    Rightarrow: '⇒', circ: '°', angle: '∠', ldots: '…', dots: '…', quad: ' ', left: '', right: '', displaystyle: '',
  }),
])

const STYLE = /\\(?:begin|end)\{\w+\*?\}|\\(?:text\w*|math\w+|emph|ce|operatorname)(?=\{)/g
const SMALL_DIGITS: Readonly<Record<string, string>> = { '^': '⁰¹²³⁴⁵⁶⁷⁸⁹', _: '₀₁₂₃₄₅₆₇₈₉' }

const bracketed = (term: string): string => (/^[\p{L}\p{N}.]+$/u.test(term) ? term : `(${term})`)

function plainFormula(source: string): string {
  return source
    .replace(STYLE, '')
    .replace(/\\([a-z]+)/gi, (command, name: string) => SIGNS.get(name) ?? command)
    .replace(/([_^])(?:\{(\d+)\}|(\d))/g, (_, sign: string, many?: string, one?: string) =>
      (many ?? one ?? '').replace(/\d/g, (digit) => SMALL_DIGITS[sign]?.[Number(digit)] ?? digit),
    )
    .replace(/([_^√])\{([^{}]*)\}/g, (_, sign: string, term: string) => sign + bracketed(term))
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, above: string, below: string) =>
      [above, below].map(bracketed).join('/'),
    )
    .replace(/\}\{|\\[,;! \\]/g, ' ')
    .replace(/\\([^a-z])|[\\{}$]/gi, '$1')
    .replaceAll('^°', '°')
    .trim()
}

/** A text with each formula as plain text: `\(\pi r^2\)` becomes `π r²`. An unknown command stays as its name. */
export const withPlainFormulas = (text: string): string =>
  text.replace(FORMULA, (_, _tag, latex?: string, inline?: string, alone?: string) =>
    plainFormula(latex ?? inline ?? alone ?? ''),
  )
