import { basename } from 'node:path'
import { hasPins } from '../../shared/import/media/pins'
import type { Looked, Pager } from '../../shared/import/preview/pager'
import { pageWithout, type Query } from '../../shared/import/preview/view'
import { ok, type Result } from '../../shared/result'
import { delimiterOf, type FileProblem } from '../../shared/import/word-list'
import { openFromDisk } from './disk/read-word-file'
import type { ReadJob } from './read-packed'

export interface LookJob extends ReadJob {
  stamp: string
  query: Query
}

/** What there is to see of a file that could not be opened. */
export const nothingSeen = (problem: FileProblem): Looked => ({ ...pageWithout(problem), unsure: [] })

async function openPager({ path, choices }: LookJob): Promise<Result<Pager, FileProblem>> {
  const opened = await openFromDisk(path, choices)
  const { Pager } = await import('../../shared/import/preview/pager')
  return opened.ok ? ok(new Pager(opened.value, basename(path))) : opened
}

/** Keeps the document that is being previewed, and opens it again only when it would come out differently. */
export class Previewer {
  #kept?: { key: string; pager: Pager }

  async look(job: LookJob, onProgress?: (fraction: number) => void): Promise<Looked> {
    const { path, stamp, choices } = job
    const key = JSON.stringify([path, stamp, choices.encoding, delimiterOf(choices), hasPins(choices)])
    if (this.#kept?.key !== key) {
      this.#kept = undefined
      const opened = await openPager(job)
      if (!opened.ok) return nothingSeen(opened.problem)
      this.#kept = { key, pager: opened.value }
    }
    return this.#kept.pager.look(choices, job.query, onProgress)
  }
}
