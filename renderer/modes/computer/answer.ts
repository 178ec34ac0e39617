import { computed, ref, watch } from 'vue'
import { readPlaces } from '../../../shared/modes/computer/places'
import { blanksOf, numbersOf } from '../../../shared/modes/computer/shape'
import { cellsOf, type AskedRound } from '../../../shared/game/rounds/asked'
import { useKeyLabel } from '../../play/key-labels'
import { useMessages } from '../../ui/shell/settings'

/** The answer that is being given. Its one record is the text of the field, which a click on a blank rewrites. */
export function useAnswer(round: () => AskedRound) {
  const t = useMessages()
  const labelOf = useKeyLabel()
  const text = ref('')
  const isRefused = ref(false)
  const parsed = computed(() => {
    const typed = text.value.trim().toLowerCase()
    const isNo = typed === 'no' || typed === t.value.computer.no.toLowerCase()
    return readPlaces(isNo ? '' : typed, round())
  })
  const places = computed(() => (parsed.value.ok ? parsed.value.value : []))

  /** A `1` that is refused may yet become `12`, so the reason waits for Enter. */
  const problem = computed(() => {
    if (parsed.value.ok || !isRefused.value) return ''
    const { problem } = parsed.value
    const words = t.value.computer
    if (problem.code === 'not-numbers') return words.notNumbers
    if (problem.code === 'no-such-place') return words.noSuchPlace({ number: problem.number })
    const letter = cellsOf(round())[blanksOf(round().shape)[problem.number - 1] ?? 0] ?? ''
    return words.taken({ number: problem.number, letter: labelOf(letter, round().rules.language) })
  })

  function toggle(place: number): void {
    const others = places.value.filter((other) => other !== place)
    const marked = others.length < places.value.length ? others : [...others, place]
    text.value = numbersOf(round().shape, marked).join(' ')
  }

  /** The places to answer with, unless the text is at fault. */
  function take(): number[] | undefined {
    isRefused.value = !parsed.value.ok
    return parsed.value.ok ? places.value : undefined
  }

  watch(text, () => (isRefused.value = false), { flush: 'sync' })
  watch(round, () => (text.value = ''))
  return { text, places, problem, toggle, take }
}
