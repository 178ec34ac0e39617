import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { isTeachersDialog } from '../../../shared/players/lock'
import type { ArchiveSummary, TaskOffer } from '../../../shared/archive/summary'
import type { LookAlike } from '../../../shared/lists/identity'
import type { ListSummary, OpenList } from '../../../shared/lists/library'
import type { Entry } from '../../../shared/import/word-list'
import type { WordMedium } from '../../../shared/lists/media/media'
import type { Player } from '../../../shared/players/roster'
import type { Task } from '../../../shared/players/tasks/task'
import type { LettersRound } from '../../../shared/game/rounds/letters'
import type { Play } from '../../../shared/game/session/play'
import type { Classroom } from '../../../shared/modes/classroom/classroom'
import type { Choice, ModeKind } from '../../../shared/modes/modes'
import { useLock } from './lock'
import { useNotices } from './notices'

export type PlainDialog =
  | 'library'
  | 'editor'
  | 'players'
  | 'modes'
  | 'settings'
  | 'statistics'
  | 'daily'
  | 'work'
  | 'print'
  | 'guessWord'
  | 'help'
  | 'about'

/** The parts of the Class screen. */
export const CLASS_PARTS = ['pupils', 'work', 'results', 'lock'] as const
export type ClassPart = (typeof CLASS_PARTS)[number]

/** A list to preview, and what Play then opens. */
export interface PreviewRequest {
  listId: string
  mix: string[]
  /** The mode to play them in. Without one, they are opened as any list is. */
  choice?: Choice
  /** The player came to choose sections. */
  atSections?: boolean
}

export type Dialog =
  | { name: PlainDialog; props?: undefined }
  | { name: 'player'; props: { player: Player } }
  | { name: 'album'; props?: { isDressingUp: boolean } }
  | { name: 'statistics'; props: { startsOnWords: boolean } }
  | { name: 'welcome'; props?: undefined }
  | { name: 'mix' | 'pin'; props?: undefined }
  | { name: 'teams'; props: { mode: Classroom } }
  | { name: 'setup'; props: { kind: ModeKind } }
  | { name: 'review'; props: { play: Play & { round: LettersRound }; isEvil: boolean } }
  | { name: 'rename'; props: { list: ListSummary } }
  | { name: 'erase'; props: { list: ListSummary; isDeleted: boolean } }
  | { name: 'direction' | 'media'; props: { list: OpenList } }
  | {
      name: 'recorder'
      props: {
        entries: readonly Entry[]
        language: string
        from: number
        change: (medium: WordMedium) => void
      }
    }
  | {
      name: 'lookAlike'
      props: { listTitle: string; lookAlike: LookAlike; answer: (isSame: boolean) => unknown }
    }
  | { name: 'archive'; props: { id: string; summary: ArchiveSummary; others: string[] } }
  | { name: 'class'; props: { part: ClassPart; taskId?: string | undefined } }
  | { name: 'className'; props: { purpose: 'rename' | 'moveUp' | 'move'; pupils: Player[] } }
  | { name: 'classSetting'; props: { pupils: Player[] } }
  | { name: 'setWork'; props: { task?: Task } }
  | { name: 'taskFile'; props: { offer: TaskOffer; others: string[] } }
  | { name: 'handIns'; props: { ids: string[] } }
  | { name: 'preview'; props: PreviewRequest }

/** The open dialogs. Only the last shows, and closing it goes back to the one before, as it was left. */
export const useDialogs = defineStore('dialogs', () => {
  const notices = useNotices()
  const lock = useLock()
  const stack = shallowRef<(Dialog & { id: number })[]>([])
  const waits = ref(0)
  const top = computed(() => stack.value.at(-1))

  let opened = 0
  let keptEscapes = 0

  watch(() => stack.value.length > 0, notices.holdUndo)

  function push(dialog: Dialog): void {
    notices.clearNews()
    keptEscapes = 0
    stack.value = [...stack.value.filter(({ name }) => name !== dialog.name), { ...dialog, id: ++opened }]
  }

  function open(dialog: Dialog): void {
    if (isTeachersDialog(dialog.name)) lock.asTeacher(() => push(dialog))
    else push(dialog)
  }

  /** Holds play while a native dialog is open or a file is being read. */
  function holding<Value>(work: Promise<Value>): Promise<Value> {
    waits.value++
    return work.finally(() => waits.value--)
  }

  /** The editor closes only by itself, since it may have to ask first. */
  function closeAll(): void {
    stack.value = stack.value.filter(({ name }) => name === 'editor')
  }

  /** Shows one dialog in place of any other. None takes the editor's place. */
  function show(dialog: PlainDialog | Dialog): void {
    closeAll()
    if (stack.value.length === 0) open(typeof dialog === 'string' ? { name: dialog } : dialog)
  }

  /** Whether an Escape that was kept is still owed. Each is given once. */
  function takeEscape(): boolean {
    if (keptEscapes === 0) return false
    keptEscapes--
    return true
  }

  return {
    stack,
    top,
    /** The part of the Class screen that is open, if any, even under another dialog. */
    classPart: computed(() => stack.value.find((dialog) => dialog.name === 'class')?.props.part),
    holdsPlay: computed(() => stack.value.length > 0 || waits.value > 0),
    isEditing: computed(() => stack.value.some(({ name }) => name === 'editor')),
    open,
    holding,
    close: () => void (stack.value = stack.value.slice(0, -1)),
    closeAll,
    show,
    /** Keeps an Escape for a dialog that is still being fetched, since only the dialog knows how it is left. */
    keepEscape: () => void keptEscapes++,
    takeEscape,
  }
})
