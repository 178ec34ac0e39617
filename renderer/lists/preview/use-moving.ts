import { computed, inject, onUnmounted, provide, type InjectionKey, type Ref } from 'vue'
import type { Medium } from '../../../shared/import/media/medium'
import { moveMedium } from '../../../shared/import/preview/choosing'
import type { Preview } from '../../../shared/import/preview/view'
import type { LineWord } from '../../../shared/import/verdict'
import type { ReadChoices } from '../../../shared/import/word-list'
import { inFile } from '../../../shared/lists/media/media'
import { playSound } from '../../ui/media/player'

function movingOf(
  listId: string,
  view: Ref<Preview | undefined>,
  choices: Ref<ReadChoices | null>,
  choose: (choices: ReadChoices) => void,
) {
  let dragged: { medium: Medium; from: LineWord | undefined } | undefined
  let hearing = new AbortController()
  const sourceOf = ({ name }: Pick<Medium, 'name'>): string =>
    inFile({ listId, name, stamp: view.value?.stamp })

  function move(medium: Medium, from?: LineWord, to?: LineWord): void {
    if (from?.of !== to?.of) choose(moveMedium(choices.value ?? {}, medium, from, to))
  }

  function hear(sound: Medium): void {
    hearing.abort()
    hearing = new AbortController()
    void playSound(sourceOf(sound), hearing.signal)
  }

  /** What makes an element take a dragged picture or sound for a word. */
  const dropOn = (to: LineWord | undefined) => ({
    dragover: (event: DragEvent) => dragged && to?.isPlayed && event.preventDefault(),
    drop: () => dragged && to && move(dragged.medium, dragged.from, to),
  })

  onUnmounted(() => hearing.abort())
  return {
    /** The words on the page, to which a picture or a sound can be moved. */
    words: computed(
      () => view.value?.lines.flatMap(({ words }) => words.filter(({ isPlayed }) => isPlayed)) ?? [],
    ),
    drag: (medium?: Medium, from?: LineWord) => void (dragged = medium && { medium, from }),
    sourceOf,
    move,
    hear,
    dropOn,
  }
}

const MOVING: InjectionKey<ReturnType<typeof movingOf>> = Symbol('moving')

/** Lets all that is within the preview show, play and move the pictures and sounds of its file. */
export const provideMoving = (...parts: Parameters<typeof movingOf>): void =>
  provide(MOVING, movingOf(...parts))

/** What the preview has provided. */
export function useMoving(): ReturnType<typeof movingOf> {
  const moving = inject(MOVING)
  if (!moving) throw new Error('Pictures and sounds are moved only within the preview')
  return moving
}
