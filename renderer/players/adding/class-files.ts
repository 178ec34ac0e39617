import { shallowRef } from 'vue'
import type { FileProblem } from '../../../shared/import/word-list'
import { MOST_FILE_BYTES } from '../../../shared/import/word-list'
import { explainFileProblem } from '../../../shared/locales/explain'
import type { Messages } from '../../../shared/locales/messages'
import type { ClassFileText } from '../../../shared/players/class-list/file-text'
import { MOST_LINES } from '../../../shared/players/class-list/rows'
import { fail } from '../../../shared/result'
import { bridge } from '../../bridge'
import { useMessages } from '../../ui/shell/settings'

/** The messages of the other problems speak of word lists. */
const EXPLAINED = ['damaged', 'unreadable', 'apple-iwork', 'shortcut', 'encrypted', 'locked-pdf']

function explain(problem: FileProblem, name: string, t: Messages): string {
  if (problem.code === 'too-large') return t.classList.tooManyLines({ most: MOST_LINES })
  const isExplained = EXPLAINED.includes(problem.code === 'foreign' ? problem.kind : problem.code)
  return isExplained ? explainFileProblem(problem, name, t) : t.classList.noNamesIn({ name })
}

async function textOf(file: File): Promise<ClassFileText> {
  if (file.size > MOST_FILE_BYTES) return fail({ code: 'too-large' })
  const contents = await file.arrayBuffer().catch(() => undefined)
  if (!contents) return fail({ code: 'unreadable' })
  return bridge.readClassFile({ fileName: file.name, contents: new Uint8Array(contents) })
}

/** The files of pupils that were last chosen or dropped. Their text is held only while they are shown. */
export function useClassFiles() {
  const t = useMessages()
  const files = shallowRef<{ name: string; text: string; hiddenRows: number }[]>([])
  const problems = shallowRef<string[]>([])
  const isReading = shallowRef(false)

  function clear(): void {
    files.value = []
    problems.value = []
  }

  async function open(chosen: File[]): Promise<void> {
    if (isReading.value) return
    clear()
    isReading.value = true
    for (const file of chosen) {
      const read = await textOf(file)
      if (read.ok && read.value.text) files.value = [...files.value, { name: file.name, ...read.value }]
      else
        problems.value = [
          ...problems.value,
          explain(read.ok ? { code: 'empty-file' } : read.problem, file.name, t.value),
        ]
    }
    isReading.value = false
  }

  return { files, problems, isReading, open, clear }
}
