import { onBeforeUnmount, onMounted, shallowRef, type ShallowRef } from 'vue'

/** The sizes of a grid's parts, in rem. */
export const SIZES = { row: 1.55, column: 1.6, head: 4.8, names: 12.5 }

/** Drawn beyond each edge, so that scrolling shows no gap and a slanted word does not pop in. */
const SPARE = 3

/** The stretch of a grid that is in sight, in rows or columns. */
export interface Stretch {
  first: number
  last: number
}

/** A column that is drawn, and the room before it for those that are not. */
export interface DrawnColumn {
  index: number
  word: string
  gap: string
}

/** The indexes to draw: those in sight, and the active one wherever it is. */
export function indexesToDraw({ first, last }: Stretch, count: number, active: number): number[] {
  const start = Math.max(0, first - SPARE)
  const length = Math.max(0, Math.min(count, last + SPARE) - start)
  const inSight = Array.from({ length }, (_, index) => start + index)
  return [...new Set(inSight.concat(active < 0 ? [] : active))].sort((a, b) => a - b)
}

/** Follows which rows and columns of a scrolling grid are in sight. */
export function useGridWindow(scroller: Readonly<ShallowRef<HTMLElement | null>>) {
  const rows = shallowRef<Stretch>({ first: 0, last: 0 })
  const columns = shallowRef<Stretch>({ first: 0, last: 0 })

  function measure(): void {
    if (!scroller.value?.clientHeight) return
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = scroller.value
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize)
    const follow = (stretch: ShallowRef<Stretch>, start: number, length: number, size: number): void => {
      const first = Math.floor(start / rem / size)
      const last = first + Math.ceil(length / size)
      if (first !== stretch.value.first || last !== stretch.value.last) stretch.value = { first, last }
    }
    follow(rows, scrollTop, clientHeight / rem - SIZES.head, SIZES.row)
    follow(columns, Math.abs(scrollLeft), clientWidth / rem - SIZES.names, SIZES.column)
  }

  const observer = new ResizeObserver(measure)
  onMounted(() => scroller.value && observer.observe(scroller.value))
  onBeforeUnmount(() => observer.disconnect())
  return { rows, columns, measure }
}
